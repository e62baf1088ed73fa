"""Computer players. Each picks from its seat's view and legal moves alone."""

from random import Random

from game.engines.core import Move, Sight

from .cards import CARDS, COLORS, PENALTIES, Card, Color, Face
from .legality import is_honest, rotates_hands
from .moves import Catch, NameColor, Play, parse_move
from .options import house_rules

DANGER = 2
"""An opponent with this many cards or fewer is about to go out."""


def random_bot(sight: Sight, chance: Random) -> Move | None:
    """Plays any card that it can, and never challenges or catches."""
    if "uno" in sight.legal:
        return "uno"
    if plays := _plays(sight):
        card = chance.choice(sorted({play.card for play in plays}))
        return _with_call(sight, chance.choice([play for play in plays if play.card == card]))
    if sight.view["color"] is None and sight.legal:
        return chance.choice(sight.legal)
    return _draw_or_pass(sight)


def normal_bot(sight: Sight, chance: Random) -> Move | None:
    """Keeps its wild cards for last, stays in its long color and goes after whoever is ahead."""
    for move in sight.legal:
        if move == "uno" or isinstance(parse_move(move), Catch):
            return move
    hand = [CARDS[code] for code in sight.view["hand"]]
    if sight.view["color"] is None and sight.legal:
        return str(NameColor(max(COLORS, key=lambda color: _strength(hand, color))))
    if plays := _plays(sight):
        best = max(plays, key=lambda play: _worth(sight, hand, play) + chance.random())
        return _with_call(sight, best)
    if "challenge" in sight.legal and chance.random() < _suspicion(sight):
        return "challenge"
    return _draw_or_pass(sight)


def _plays(sight: Sight) -> list[Play]:
    return [action for action in map(parse_move, sight.legal) if isinstance(action, Play)]


def _draw_or_pass(sight: Sight) -> Move | None:
    return next((move for move in ("draw", "pass") if move in sight.legal), None)


def _with_call(sight: Sight, play: Play) -> Move:
    needs_call = sight.rules["uno_call"] != "off" and _cards_after(sight, play) == 1
    return str(play._replace(call=needs_call))


def _cards_after(sight: Sight, play: Play) -> int:
    """The size of the bot's hand once this play has moved any hands."""
    sizes: list[int] = sight.view["hand_sizes"]
    if play.target is not None:
        return sizes[play.target]
    if play.card.face == "0" and rotates_hands(
        house_rules(sight.rules), play.card, sizes[sight.seat]
    ):
        return sizes[_neighbor(sight, -1)]
    return sizes[sight.seat] - 1


def _neighbor(sight: Sight, steps: int) -> int:
    """The seat this many turns after the bot's."""
    direction: int = sight.view["direction"]
    return (sight.seat + steps * direction) % len(sight.view["hand_sizes"])


def _strength(hand: list[Card], color: Color | None) -> int:
    return sum(card.color == color for card in hand)


def _worth(sight: Sight, hand: list[Card], play: Play) -> float:
    """How good a play looks. Only the order of these numbers matters."""
    rest = list(hand)
    rest.remove(play.card)
    worth = 4.0 * _strength(rest, play.color or play.card.color)
    worth += 15 * (len(rest) - _cards_after(sight, play))
    if play.card.is_wild:
        worth -= 40
    if play.card.face == Face.DRAW_FOUR and not is_honest(tuple(hand), sight.view["color"]):
        worth -= 20 if sight.rules["wild4"] == "challenge" else 0
    if play.card.is_number:
        worth += play.card.points / 5
    elif sight.rules["number_finish"] and len(rest) <= DANGER:
        worth += 70
    return worth + _attack(sight, play.card, rest)


def _attack(sight: Sight, card: Card, rest: list[Card]) -> float:
    """The worth of keeping the next seat from its turn."""
    if card.is_number or card.face == Face.WILD:
        return 0
    sizes = sight.view["hand_sizes"]
    if len(sizes) == 2 and any(
        other.color == card.color or other.face == card.face for other in rest
    ):
        return 15
    if sizes[_neighbor(sight, 1)] <= DANGER:
        return 25 if card.face in PENALTIES else 15
    return 0


def _suspicion(sight: Sight) -> float:
    """The chance of challenging. A big hand is more likely to hide the color that was in play."""
    held: int = sight.view["hand_sizes"][_neighbor(sight, -1)]
    could_have_followed = 1 - 0.77**held
    # A lost challenge always costs two, so a bigger stack is worth a longer shot.
    break_even: float = 2 / (2 + sight.view["pending"])
    return max(0.0, could_have_followed - break_even) / 2
