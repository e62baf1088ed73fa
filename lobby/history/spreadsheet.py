"""A history as CSV, in which a spreadsheet takes no name for a formula, a number or a date."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator

from django.utils import translation
from django.utils.translation import gettext

from .cards import Line, MatchCard
from .lists import History

MATCHES_AT_A_TIME = 200
# Without it, Excel reads the file in the system's code page.
BYTE_ORDER_MARK = "\ufeff"
MONTHS = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?"
    "|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?"
)
WORDED_VALUE = re.compile(
    rf"(true|false|inf|infinity|nan)$|({MONTHS})\W*\d|[〇一二三四五六七八九十]+[年月]",
    re.IGNORECASE,
)
# Where cells are split at semicolons, each one in a name starts a cell.
FORMULA_WITHIN = re.compile(r"(?<=[;\t\r\n])(?=[\s\"]*[-+=@\uff0d\uff0b\uff1d\uff20])")

Cell = str | int | None


def as_text(name: str) -> str:
    """With an apostrophe in front, unless it starts with a letter or a picture and is no value."""
    plain = unicodedata.normalize("NFKC", name)
    starts_as_text = plain[:1].isalpha() or (plain and unicodedata.category(plain[0]) == "So")
    is_safe = not name or (starts_as_text and not WORDED_VALUE.match(plain))
    return ("" if is_safe else "'") + FORMULA_WITHIN.sub("'", name)


def chunks(history: History, language: str) -> Iterator[str]:
    """The file, a few hundred matches at a time. Each chunk is read only when it is asked for."""
    with translation.override(language):
        chunk = BYTE_ORDER_MARK + _written([_headings()])
    yield chunk
    before = None
    while True:
        page = history.page(MATCHES_AT_A_TIME, before)
        with translation.override(language):
            chunk = _written(row for card in page.cards for row in _rows(card))
        yield chunk
        if (before := page.older) is None:
            return


def _written(rows: Iterable[list[Cell]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def _headings() -> list[Cell]:
    return [
        gettext("Match"),
        gettext("Ended (UTC)"),
        gettext("Room"),
        gettext("Game"),
        gettext("Name"),
        gettext("Bot"),
        gettext("Place"),
        gettext("Players"),
        gettext("Score"),
        gettext("Won"),
        gettext("Ending"),
        gettext("Rating"),
        gettext("Rating change"),
        gettext("Played with"),
    ]


def _rows(card: MatchCard) -> list[list[Cell]]:
    """A player's history has a row for their own result, and a room's for everyone's."""
    return [_row(card, line) for line in ([card.own] if card.own else card.lines)]


def _row(card: MatchCard, line: Line) -> list[Cell]:
    match, result = card.match, line.result
    others = ", ".join(other.result.name for other in card.lines if other is not line)
    return [
        match.pk,
        f"{match.ended_at:%Y-%m-%d %H:%M:%S}",
        as_text(match.room.code),
        gettext(card.game.name),
        as_text(result.name),
        int(bool(result.level)),
        result.place,
        len(card.lines),
        result.score if card.has_scores and not result.replaced else None,
        int(result.is_win),
        result.get_ending_display(),
        result.rating,
        result.rating_change,
        as_text(others),
    ]
