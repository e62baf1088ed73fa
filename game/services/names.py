"""Cleaning what people type, so that it can be stored anywhere and shown beside other text."""

import itertools
import unicodedata
from collections.abc import Iterable

from game.engines.core import gettext_noop as _

from .errors import BadMessage

NAME_LENGTH = 24
# A room stores 40 characters, and the rest is for the number that tells namesakes apart.
ROOM_NAME_LENGTH = 36
CHAT_LENGTH = 500
# Overrides, embeddings and isolates would turn the text that follows them around.
DIRECTION_CONTROLS = frozenset(
    "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
)
# These count as letters or symbols, but draw nothing.
BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0")
BOT_NAMES = ("Pixel", "Mochi", "Bolt", "Nova", "Pip", "Ziggy", "Echo", "Tofu", "Comet", "Gizmo")


def clean_name(text: str) -> str:
    name = one_plain_line(text)
    if not name:
        raise BadMessage(_("Type a name that the others will see."))
    if len(name) > NAME_LENGTH:
        raise BadMessage(_("A name can have up to %(most)s characters."), most=NAME_LENGTH)
    return name


def fitted_name(text: str, most: int = NAME_LENGTH) -> str:
    """For a name that nobody typed here: it is cut to fit, and empty if nothing in it shows."""
    return one_plain_line(one_plain_line(text)[:most])


def room_name(name: str) -> str:
    """As much of a player's name as a room can store. One that an admin typed may be longer."""
    return name[:ROOM_NAME_LENGTH].rstrip()


def clean_chat(text: str) -> str:
    line = one_plain_line(text)
    if not line:
        raise BadMessage(_("Type a message first."))
    if len(line) > CHAT_LENGTH:
        raise BadMessage(_("A message can have up to %(most)s characters."), most=CHAT_LENGTH)
    return line


def distinct_name(name: str, others: Iterable[str]) -> str:
    """`name`, numbered if that is what it takes to tell it from the others."""
    taken = {other.casefold() for other in others}
    numbered = (f"{name} {number}" for number in itertools.count(2))
    return next(one for one in itertools.chain([name], numbered) if one.casefold() not in taken)


def bot_name(others: list[str]) -> str:
    free = (name for name in BOT_NAMES if distinct_name(name, others) == name)
    return next(free, None) or distinct_name(BOT_NAMES[0], others)


def one_plain_line(text: str) -> str:
    """Without what a database refuses or a page can't show. Empty if nothing in it is visible."""
    kept = "".join(
        character
        for character in " ".join(text.split())
        if unicodedata.category(character) not in ("Cc", "Cs")
        and character not in DIRECTION_CONTROLS
    )
    line = unicodedata.normalize("NFC", " ".join(kept.split()))
    return line if any(map(_is_visible, line)) else ""


def _is_visible(character: str) -> bool:
    category = unicodedata.category(character)
    return category != "Cf" and category[0] not in "MZ" and character not in BLANKS
