"""Move notation: from text, and back to its one standard spelling."""

from functools import lru_cache
from typing import Literal, NamedTuple

from game.engines.core import Refused, is_seat_number, quoted
from game.engines.core import gettext_noop as _

from .cards import Card, Color, parse_card, parse_color


class Play(NamedTuple):
    card: Card
    color: Color | None = None
    target: int | None = None
    call: bool = False

    def __str__(self) -> str:
        words = ("play", self.card.code, self.color, self.target, "uno" if self.call else None)
        return " ".join([str(word) for word in words if word is not None])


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
        case ["play", card, *choice, "uno"] if len(choice) <= 1:
            return _parse_play(card, *choice)._replace(call=True)
        case ["play", card, *choice] if len(choice) <= 1:
            return _parse_play(card, *choice)
    raise Refused(
        _("%(move)s is not a move. Moves are written like %(examples)s."),
        move=quoted(text),
        examples="play R5, play W blue uno, draw, pass, challenge, color red, uno, catch 2",
    )


def _parse_play(code: str, choice: str | None = None) -> Play:
    card = parse_card(code.upper() if code.isascii() else code)
    if choice is None:
        return Play(card)
    if is_seat_number(choice):
        return Play(card, target=int(choice))
    return Play(card, color=parse_color(choice))
