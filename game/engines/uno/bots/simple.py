"""The bots that go by the table as it lies, and remember nothing."""

from random import Random

from game.engines.core import Move, Sight

from ..cards import CARDS, COLORS, PENALTIES, Card, Cards, Color, Face, without
from ..legality import is_honest, rotates_hands
from ..moves import Catch, NameColor, Play, parse_move
from ..options import house_rules
from .seats import is_duel, next_seat, partner, previous_seat

DANGER = 2
"""An opponent with this many cards or fewer is about to go out."""


def random_bot(sight: Sight, chance: Random) -> Move | None:
    """Plays any card that it can, and never challenges or catches."""
    if "uno" in sight.legal:
        return "uno"
    if plays := legal_plays(sight):
        card = chance.choice(sorted({play.card for play in plays}))
        return with_call(sight, chance.choice([play for play in plays if play.card == card]))
    if sight.view["color"] is None and sight.legal:
        return chance.choice(sight.legal)
    return _draw_or_pass(sight)


def normal_bot(sight: Sight, chance: Random) -> Move | None:
    """Keeps its wild cards for last, stays in its long color and goes after whoever is ahead."""
    if aside := call_or_catch(sight):
        return aside
    hand = tuple(CARDS[code] for code in sight.view["hand"])
    if sight.view["color"] is None and sight.legal:
        return str(NameColor(max(COLORS, key=lambda color: _strength(hand, color))))
    if plays := legal_plays(sight):
        best = max(plays, key=lambda play: _worth(sight, hand, play) + chance.random())
        return with_call(sight, best)
    if "challenge" in sight.legal and chance.random() < _suspicion(sight):
        return "challenge"
    return _draw_or_pass(sight)


def call_or_catch(sight: Sight) -> Move | None:
    asides = (move for move in sight.legal if move == "uno" or isinstance(parse_move(move), Catch))
    return next(asides, None)


def legal_plays(sight: Sight) -> list[Play]:
    return [action for action in map(parse_move, sight.legal) if isinstance(action, Play)]


def _draw_or_pass(sight: Sight) -> Move | None:
    return next((move for move in ("draw", "pass") if move in sight.legal), None)


def with_call(sight: Sight, play: Play) -> Move:
    needs_call = sight.rules["uno_call"] != "off" and _cards_after(sight, play) == 1
    return str(play._replace(call=needs_call))


def _cards_after(sight: Sight, play: Play) -> int:
    """The size of the bot's hand once this play has moved any hands."""
    sizes: list[int] = sight.view["hand_sizes"]
    if play.target is not None:
        return sizes[play.target]
    left = sizes[sight.seat] - len(play.cards)
    if play.card.face == "0" and rotates_hands(house_rules(sight.rules), play.card, left + 1):
        return sizes[previous_seat(sight)]
    return left


def _strength(hand: Cards, color: Color | None) -> int:
    return sum(card.color == color for card in hand)


def _worth(sight: Sight, hand: Cards, play: Play) -> float:
    """How good a play looks. Only the order of these numbers matters."""
    rest = without(hand, play.cards)
    worth = 4.0 * _strength(rest, play.color or play.card.color)
    worth += 15 * (len(hand) - 1 - _cards_after(sight, play))
    if play.target is not None and play.target == partner(sight):
        # The side holds the same cards as before.
        worth -= 15 * (len(rest) - _cards_after(sight, play))
    if play.card.is_wild:
        worth -= 40
    if play.card.face == Face.DRAW_FOUR and not is_honest(hand, sight.view["color"]):
        worth -= 20 if sight.rules["wild4"] == "challenge" else 0
    if play.card.is_number:
        worth += play.card.points / 5
    elif sight.rules["number_finish"] and len(rest) <= DANGER:
        worth += 70
    return worth + _attack(sight, play.card, rest)


def _attack(sight: Sight, card: Card, rest: Cards) -> float:
    """The worth of keeping the next seat from its turn."""
    if card.is_number or card.face == Face.WILD:
        return 0
    if is_duel(sight) and any(it.color == card.color or it.face == card.face for it in rest):
        return 15
    if next_seat(sight) == partner(sight):
        return 0 if card.face == Face.REVERSE else -25
    if sight.view["hand_sizes"][next_seat(sight)] <= DANGER:
        return 25 if card.face in PENALTIES else 15
    return 0


def _suspicion(sight: Sight) -> float:
    """The chance of challenging. A big hand is more likely to hide the color that was in play."""
    if previous_seat(sight) == partner(sight):
        return 0.0
    held: int = sight.view["hand_sizes"][previous_seat(sight)]
    could_have_followed = 1 - 0.77**held
    # A lost challenge always costs two, so a bigger stack is worth a longer shot.
    break_even: float = 2 / (2 + sight.view["pending"])
    return max(0.0, could_have_followed - break_even) / 2
