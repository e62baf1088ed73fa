"""Keeps an outage from flooding the log."""

import logging

QUIET_SECONDS = 30


class Occasionally(logging.Filter):
    """Lets each kind of message through, then drops its repeats for a while."""

    def __init__(self) -> None:
        super().__init__()
        self._quiet_until: dict[tuple[str, int], float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        kind = (record.pathname, record.lineno)
        if record.created < self._quiet_until.get(kind, 0):
            return False
        self._quiet_until[kind] = record.created + QUIET_SECONDS
        return True


class NotUnavailable(logging.Filter):
    """Django would log every 503, with its traceback."""

    def filter(self, record: logging.LogRecord) -> bool:
        return getattr(record, "status_code", None) != 503
