"""A match as one JSON document: writing it, and reading it as people type and save it."""

import json
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from .catalog import find_game
from .core import Game, Refused, Rules, Text, complete_rules, fields, quoted
from .core import gettext_noop as _

FORMAT = 1
MAX_BYTES = 5_000_000
DEAL = "deal"
"""The line that starts the next round."""
TIME = "time"
"""The line at which a match's time limit ran out."""

_KEYS = ("format", "game", "rules", "setup", "players", "seed", "moves")


@dataclass(frozen=True, slots=True)
class Record:
    """A record that has been read, with the state that its first move starts from."""

    game: Game[Any]
    start: Any
    lines: Sequence[object]
    is_setup: bool


@dataclass(frozen=True, slots=True)
class _Object:
    """A JSON object as written. A dict would silently keep only the last of two equal keys."""

    pairs: list[tuple[str, Any]]


def write_record(
    game_slug: str, rules: Rules, players: list[str], seed: str, lines: list[str]
) -> dict[str, Any]:
    """Records are read in any letter case, so a match's seed has to be in lower case."""
    return {
        "format": FORMAT,
        "game": game_slug,
        "rules": dict(rules),
        "players": list(players),
        "seed": seed,
        "moves": list(lines),
    }


def read_record(data: bytes) -> Record:
    """The record in a file's bytes, or raise Refused with the cause."""
    document = _parse(data)
    if not isinstance(document, _Object):
        raise Refused(_("A record is one JSON object, in curly braces."))
    record = _members(document, only=_KEYS)
    _check_format(_required(record, "format"))
    game = find_game(_required(record, "game"))
    rules = complete_rules(game.options, _section(record, "rules") or {})
    setup = _section(record, "setup")
    start = _first_deal(game, rules, record) if setup is None else game.from_setup(rules, setup)
    return Record(game, start, _lines(document, record), is_setup=setup is not None)


def _parse(data: bytes) -> object:
    if len(data) > MAX_BYTES:
        raise Refused(_("The file is too large: a record is 5 MB at most."))
    text = _decode(data)
    if not text.strip():
        raise Refused(_("The file is empty."))
    try:
        # Not strict, so that a tab typed between two cards is just a space.
        return json.loads(text, object_pairs_hook=_Object, strict=False)
    except json.JSONDecodeError as error:
        raise Refused(
            _("The file isn't valid JSON at line %(line)s, column %(column)s: %(reason)s."),
            line=error.lineno,
            column=error.colno,
            reason=_syntax_fault(error),
        ) from error
    except RecursionError as error:
        raise Refused(_("The file's JSON is nested too deeply.")) from error
    except ValueError as error:
        raise Refused(_("The file has a number with too many digits.")) from error


def _syntax_fault(error: json.JSONDecodeError) -> Text:
    """The slips that people and word processors make, in plainer words than the parser's."""
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    # Python points at the bracket or at the comma, depending on its version.
    if re.match(r",?\s*[]}]", after) and "," in (before[-1:], after[:1]):
        return Text(_("remove the comma after the last item"))
    if after.startswith(("'", "‘", "’", "“", "”", "„")):
        return Text(_("use straight double quotes"))
    if after.startswith(("//", "/*", "#")):
        return Text(_("JSON has no comments"))
    return Text(error.msg.removesuffix(" at"))


def _decode(data: bytes) -> str:
    """UTF-8, -16 or -32, with a byte order mark or without, or else Windows' own "ANSI"."""
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        if encoding != "utf-8":
            raise Refused(_("The file's text is damaged. Save it again as UTF-8.")) from error
    # Notation is ASCII, so a wrong guess at the code page can only garble names and notes.
    return data.decode("cp1252", errors="replace")


def _members(given: _Object, only: Collection[str] | None = None) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for written, value in given.pairs:
        key = written.strip().lower()
        if key in members:
            raise Refused(_("The key %(key)s is given twice."), key=quoted(key))
        if only is None or key in only:
            members[key] = value
    return members


def _required(record: dict[str, Any], key: str) -> object:
    if key not in record:
        raise Refused(_("The record has no %(key)s."), key=quoted(key))
    return record[key]


def _section(record: dict[str, Any], key: str) -> dict[str, Any] | None:
    value = record.get(key)
    if value is None:
        return None
    if not isinstance(value, _Object):
        raise Refused(
            _("%(key)s must be an object in curly braces, not %(given)s."),
            key=quoted(key),
            given=quoted(value),
        )
    return _members(value)


def _check_format(given: object) -> None:
    if fields.whole_number(given) != FORMAT:
        raise Refused(
            _("Unknown format %(given)s. This release reads format %(known)s."),
            given=quoted(given),
            known=FORMAT,
        )


def _first_deal(game: Game[Any], rules: Rules, record: dict[str, Any]) -> Any:
    if "players" not in record or "seed" not in record:
        raise Refused(_("A record needs a setup, or else players and a seed."))
    players, seed = fields.items(record["players"], "players"), record["seed"]
    if not all(isinstance(name, str) for name in players):
        raise Refused(_("The players must be names in quotes."))
    if not isinstance(seed, str) or not re.fullmatch(r"[!-~]+", seed.strip()):
        raise Refused(_("The seed must be one word of ASCII text, in quotes."))
    return game.start(rules, len(players), seed.strip().lower())[0]


def _lines(document: _Object, record: dict[str, Any]) -> list[object]:
    if "moves" in record:
        return fields.items(record["moves"], "moves")
    # Ignoring a misspelled "moves" would report a game that was never played as fine.
    if typos := get_close_matches("moves", [key.lower() for key, _value in document.pairs], 1, 0.8):
        raise Refused(_('The record has no "moves". Is %(key)s misspelled?'), key=quoted(typos[0]))
    return []
