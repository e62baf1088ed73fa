"""Playing a record's moves through its game."""

from typing import Any

from .core import Refused, is_seat_number, quoted
from .core import gettext_noop as _
from .records import DEAL, TIME, Record, read_record


def replay(data: bytes) -> dict[str, Any]:
    """The position that a record file ends in, or where and why it stops."""
    try:
        record = read_record(data)
    except Refused as refusal:
        return failure(str(refusal))
    state = record.start
    for index, line in enumerate(record.lines):
        try:
            state = _follow(record, state, line)
        except Refused as refusal:
            position = record.game.position(state)
            return {**failure(str(refusal)), "refused": index, "position": position}
    return {"ok": True, "position": record.game.position(state)}


def failure(error: str) -> dict[str, Any]:
    return {"ok": False, "error": error}


def _follow(record: Record, state: Any, line: object) -> Any:
    match line.split(maxsplit=1) if isinstance(line, str) else None:
        case [seat, move] if is_seat_number(seat):
            return record.game.apply(state, int(seat), move)[0]
        case [word] if word.lower() == DEAL:
            if record.is_setup:
                raise Refused(_("A record with a setup ends with its round, so it can't deal."))
            return record.game.next_round(state)[0]
        case [word] if word.lower() == TIME:
            return record.game.call_time(state)[0]
    raise Refused(
        _('%(line)s is not a move line. Write a seat number and then its move, or "deal".'),
        line=quoted(line),
    )
