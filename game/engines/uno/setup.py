"""A position as a record's `setup` describes it."""

from collections.abc import Mapping
from typing import Any

from game.engines.core import Refused, fields
from game.engines.core import gettext_noop as _

from .cards import DECK, Card, Cards, Color, Face, codes, parse_card, parse_color
from .dealing import check_seats, open_round
from .options import HouseRules
from .scoring import SHARES
from .state import Elimination, State

KEYS = (
    "hands",
    "draw",
    "discard",
    "color",
    "turn",
    "direction",
    "scores",
    "dealer",
    "finished",
    "eliminated",
)


def read_setup(rules: HouseRules, given: Mapping[str, Any]) -> State:
    fields.check_keys(given, KEYS)
    setup = {key: value for key, value in given.items() if value is not None}
    hands = [_cards(hand, "hands") for hand in fields.items(setup.get("hands"), "hands")]
    check_seats(rules, len(hands))
    draw_pile, discards = (_cards(setup.get(key, ""), key) for key in ("draw", "discard"))
    named = [card for pile in (*hands, draw_pile, discards) for card in pile]
    fields.check_copies(codes(named), codes(DECK))

    last_seat = len(hands) - 1
    state = State(
        rules,
        seed="",
        hands=tuple(tuple(sorted(hand)) for hand in hands),
        draw_pile=draw_pile,
        discards=discards,
        scores=_scores(setup.get("scores", [0] * len(hands)), len(hands), rules),
        dealer=fields.number(setup.get("dealer", last_seat), "dealer", 0, last_seat),
        color=parse_color(setup["color"]) if "color" in setup else None,
        direction=_direction(setup.get("direction", 1)),
        turn=fields.number(setup.get("turn", 0), "turn", 0, last_seat),
    )
    state = _with_seats_out(state, setup)
    if discards:
        if not state.hands[state.turn]:
            raise Refused(_("The seat on turn needs cards."))
        return state._replace(color=_active_color(state.top, state.color))
    if "dealer" not in setup:
        raise Refused(_("A setup needs a discard, or a dealer to open the round."))
    return _opened(state, setup)


def _with_seats_out(state: State, setup: Mapping[str, Any]) -> State:
    """Naming either partner takes out the pair."""
    finished = _seats(state, setup, "finished", "play_on")
    eliminated = _seats(state, setup, "eliminated", "elimination")
    sides = list(dict.fromkeys(map(state.side, eliminated)))
    out = [seat for side in (*map(state.side, finished), *sides) for seat in side]
    if len(set(out)) < len(out) or any(state.hands[seat] for seat in out):
        raise Refused(_("A seat that is out has no cards, and is listed only once."))
    if len(state.in_play) + len(out) < state.seats:
        raise Refused(_("Each of the hands needs at least one card."))
    state = state._replace(
        finished=finished,
        eliminated=tuple(
            Elimination(seat, last) for last, side in enumerate(sides, start=1) for seat in side
        ),
        round=len(sides) + 1,
    )
    if state.are_one_side(state.in_play) or len(finished) >= len(SHARES):
        raise Refused(_("With so many seats out, the round is already over."))
    if finished and not state.discards:
        raise Refused(_("Nobody can have finished before the round is opened."))
    return state


def _seats(state: State, setup: Mapping[str, Any], key: str, rule: str) -> tuple[int, ...]:
    seats = fields.items(setup.get(key, []), key)
    if seats and not getattr(state.rules, rule):
        raise Refused(_("A setup with %(key)s needs the option %(rule)s."), key=key, rule=rule)
    return tuple(fields.number(seat, key, 0, state.seats - 1) for seat in seats)


def _opened(described: State, setup: Mapping[str, Any]) -> State:
    if not described.hands[described.dealer]:
        raise Refused(_("The dealer needs cards."))
    state = open_round(described._replace(direction=1), [])
    for key in ("color", "turn", "direction"):
        if key in setup and getattr(described, key) != getattr(state, key):
            raise Refused(
                _("With no discard, the first card decides %(key)s. Leave it out."), key=key
            )
    return state


def _cards(value: object, key: str) -> Cards:
    return tuple(parse_card(word) for word in fields.words(value, key))


def _direction(value: object) -> int:
    direction = fields.number(value, "direction", -1, 1)
    if not direction:
        raise Refused(_("The direction is 1 or -1."))
    return direction


def _scores(value: object, seats: int, rules: HouseRules) -> tuple[int, ...]:
    scores = fields.scores(value, seats)
    if rules.partners and scores[: seats // 2] != scores[seats // 2 :]:
        raise Refused(_("Partners share a total, so their scores must be equal."))
    return scores


def _active_color(top: Card, named: Color | None) -> Color | None:
    """A Wild with no color is an opening one: the seat on turn names it."""
    if top.face == Face.DRAW_FOUR and named is None:
        raise Refused(_("With a +4 on top, the setup needs the color that was named."))
    if top.color and named and named != top.color:
        raise Refused(
            _("The color can't be %(color)s with %(card)s on top."), color=named, card=top.code
        )
    return top.color or named
