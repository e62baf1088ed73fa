"""Reading the values that people type into a record, with errors that name the key."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterable

from .text import Refused
from .text import gettext_noop as _

QUOTE_LENGTH = 40
MAX_SCORE = 1_000_000


def quoted(value: object) -> str:
    """Enough of `value` to find it again, in characters that any console can print."""
    if isinstance(value, list):
        return "[...]"
    if not isinstance(value, str | int | float | None):
        return "{...}"
    text = json.dumps(value)
    return text if len(text) <= QUOTE_LENGTH else f"{text[:QUOTE_LENGTH]}..."


def is_seat_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) <= 3


def check_keys(given: Iterable[str], known: Collection[str]) -> None:
    for key in given:
        if key not in known:
            raise Refused(
                _("A setup has no key %(key)s. Its keys are %(known)s."),
                key=quoted(key),
                known=", ".join(known),
            )


def items(value: object, key: str) -> list[object]:
    if not isinstance(value, list):
        raise Refused(
            _("%(key)s must be a list in square brackets, not %(given)s."),
            key=quoted(key),
            given=quoted(value),
        )
    return value


def whole_number(value: object) -> int | None:
    """Reads 7, "7" and 7.0. Not "1.000", which is a thousand in much of the world."""
    text = str(value).strip() if isinstance(value, int | float | str) else ""
    found = re.fullmatch(r"([+-]?[0-9]{1,9})(\.0)?", text)
    return int(found[1]) if found else None


def number(value: object, key: str, minimum: int, maximum: int) -> int:
    found = whole_number(value)
    if found is None or not minimum <= found <= maximum:
        raise Refused(
            _("%(key)s takes a whole number from %(min)s to %(max)s, not %(given)s."),
            key=quoted(key),
            min=minimum,
            max=maximum,
            given=quoted(value),
        )
    return found


def scores(value: object, seats: int) -> tuple[int, ...]:
    totals = tuple(number(total, "scores", 0, MAX_SCORE) for total in items(value, "scores"))
    if len(totals) != seats:
        raise Refused(_("The scores need one number for each of %(seats)s seats."), seats=seats)
    return totals


def words(value: object, key: str) -> list[str]:
    """The cards of a pile, from one string or from a list of them as `replay` prints."""
    found: list[str] = []
    for part in value if isinstance(value, list) else [value]:
        if not isinstance(part, str):
            raise Refused(
                _("%(key)s takes cards in quotes, with spaces between them, not %(given)s."),
                key=quoted(key),
                given=quoted(part),
            )
        found += part.replace(",", " ").split()
    return found


def check_copies(cards: Iterable[str], deck: Iterable[str]) -> None:
    supply = Counter(deck)
    for card, copies in Counter(cards).items():
        if copies > supply[card]:
            raise Refused(
                _("The setup has %(copies)s copies of %(card)s, and the deck only %(supply)s."),
                copies=copies,
                card=card,
                supply=supply[card],
            )
