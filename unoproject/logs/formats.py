"""A record as one line: of JSON for a program, or of text for a person."""

import logging
from copy import copy
from datetime import UTC, datetime
from typing import Any

from pythonjsonlogger.json import JsonFormatter

from game import log_context

from .redaction import summary, traceback_of, without_secrets

LONGEST_MESSAGE = 2000
# Of a record's `extra`, only these are written. Django puts the whole request there.
FACTS = (
    *("request_id", "room", "room_id", "player", "client"),
    *("method", "route", "status", "close_code", "reason", "ms"),
)


class Json(JsonFormatter):
    def add_fields(
        self, log_data: dict[str, Any], record: logging.LogRecord, message_dict: dict[str, Any]
    ) -> None:
        log_data |= {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": _message(record),
            "pid": record.process,
            **_facts(record),
        }
        if trace := message_dict.get("exc_info"):
            log_data["traceback"] = trace

    def formatException(self, ei: Any) -> str:  # noqa: N802
        return traceback_of(ei[1]) if ei[1] else ""


class Readable(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        facts = [f"{name}={value}" for name, value in _facts(record).items()]
        words = [self.formatTime(record, "%H:%M:%S"), record.levelname, _message(record), *facts]
        lines = [" ".join(words)]
        if record.exc_info and (error := record.exc_info[1]):
            lines += [f"  {line}" for line in traceback_of(error).split("\n")]
        return "\n".join(map(_printable, lines))


def _message(record: logging.LogRecord) -> str:
    if isinstance(args := record.args, tuple):
        record = copy(record)
        record.args = tuple(summary(one) if isinstance(one, Exception) else one for one in args)
    return without_secrets(record.getMessage()[:LONGEST_MESSAGE])


def _facts(record: logging.LogRecord) -> log_context.Facts:
    known = log_context.current() | vars(record)
    return {name: known[name] for name in FACTS if known.get(name) is not None}


def _printable(line: str) -> str:
    """What someone typed must not start a line of its own, or drive the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)
