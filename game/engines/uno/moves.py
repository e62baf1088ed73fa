"""Move notation: from text, and back to its one standard spelling."""

from functools import lru_cache
from itertools import takewhile
from typing import Literal, NamedTuple

from game.engines.core import Refused, is_seat_number, quoted
from game.engines.core import gettext_noop as _

from .cards import CARDS, Card, Cards, Color, codes, parse_card, parse_color

MOST_OF_A_NUMBER = 8


class Play(NamedTuple):
    """`card` ends up on top. `under` has any others of its number that go with it, sorted."""

    card: Card
    color: Color | None = None
    target: int | None = None
    call: bool = False
    under: Cards = ()

    @property
    def cards(self) -> Cards:
        return (*self.under, self.card)

    def __str__(self) -> str:
        return _spell_play(self)


class NameColor(NamedTuple):
    color: Color

    def __str__(self) -> str:
        return f"color {self.color}"


class Catch(NamedTuple):
    target: int

    def __str__(self) -> str:
        return f"catch {self.target}"


Action = Play | NameColor | Catch | Literal["draw", "pass", "challenge", "uno"]
_ONE_WORD: dict[str, Action] = {
    "draw": "draw",
    "pass": "pass",
    "challenge": "challenge",
    "uno": "uno",
}


@lru_cache(maxsize=1024)
def parse_move(text: str) -> Action:
    """Letter case and extra spaces don't matter."""
    match text.lower().split():
        case [word] if word in _ONE_WORD:
            return _ONE_WORD[word]
        case ["color", color]:
            return NameColor(parse_color(color))
        case ["catch", seat] if is_seat_number(seat):
            return Catch(int(seat))
        case ["play", card, *more]:
            if play := _parse_play(card, more):
                return play
    raise Refused(
        _("%(move)s is not a move. Moves are written like %(examples)s."),
        move=quoted(text),
        examples="play R5, play W blue uno, draw, pass, challenge, color red, uno, catch 2",
    )


@lru_cache(maxsize=1024)
def _spell_play(play: Play) -> str:
    words = ("play", *codes(play.cards), play.color, play.target, "uno" if play.call else None)
    return " ".join([str(word) for word in words if word is not None])


def _parse_play(code: str, more: list[str]) -> Play | None:
    """The first card may be followed by more cards, then one choice, then the call."""
    call = more[-1:] == ["uno"]
    others = list(takewhile(lambda word: word.upper() in CARDS, more))
    choices = more[len(others) : len(more) - call]
    if len(choices) > 1 or len(others) >= MOST_OF_A_NUMBER:
        return None
    *under, top = (parse_card(word.upper() if word.isascii() else word) for word in (code, *others))
    play = Play(top, call=call, under=tuple(sorted(under)))
    if not choices:
        return play
    if is_seat_number(choices[0]):
        return play._replace(target=int(choices[0]))
    return play._replace(color=parse_color(choices[0]))
