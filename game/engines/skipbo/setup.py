"""A position as a record's `setup` describes it."""

from collections.abc import Mapping
from typing import Any

from game.engines.core import Refused, fields, quoted
from game.engines.core import gettext_noop as _

from .audit import all_cards
from .builds import BUILD_PILES, Build
from .cards import DECK, HIGHEST, LOWEST, WILD, Cards, parse_card
from .dealing import starters
from .drawing import begin_turn
from .options import HouseRules
from .seating import check_seats
from .state import DISCARD_PILES, State

KEYS = ("hands", "stocks", "draw", "aside", "discards", "builds", "down", "scores", "turn")


def read_setup(rules: HouseRules, given: Mapping[str, Any]) -> State:
    fields.check_keys(given, KEYS)
    setup = {key: value for key, value in given.items() if value is not None}
    hands, stocks = (_piles(setup.get(key), key) for key in ("hands", "stocks"))
    seats = len(hands)
    check_seats(rules, seats)
    if len(stocks) != seats:
        raise Refused(_("The stocks need one pile for each of %(seats)s seats."), seats=seats)
    state = State(
        rules,
        seed="",
        hands=tuple(tuple(sorted(hand)) for hand in hands),
        stocks=stocks,
        discards=_discards(setup.get("discards", []), seats),
        scores=fields.scores(setup.get("scores", [0] * seats), seats),
        builds=_builds(rules, setup.get("builds", []), setup.get("down", [])),
        draw_pile=_cards(setup.get("draw", ""), "draw"),
        aside=_cards(setup.get("aside", ""), "aside"),
    )
    fields.check_copies(all_cards(state), DECK)
    _check_sides(state)
    turn = fields.number(setup.get("turn", starters(state)[0]), "turn", 0, seats - 1)
    return begin_turn(state, turn, [])


def _cards(value: object, key: str) -> Cards:
    # Cards are numbers, so people leave the quotes off.
    parts = value if isinstance(value, list) else [value]
    quoted_parts = [str(part) if type(part) is int else part for part in parts]
    return tuple(parse_card(word) for word in fields.words(quoted_parts, key))


def _piles(value: object, key: str) -> tuple[Cards, ...]:
    return tuple(_cards(pile, key) for pile in fields.items(value, key))


def _padded(value: object, key: str, count: int) -> list[object]:
    """What is left off the end is empty."""
    given = fields.items(value, key)
    if len(given) > count:
        raise Refused(
            _("%(key)s has %(given)s items in a list that takes %(most)s at most."),
            key=quoted(key),
            given=len(given),
            most=count,
        )
    return given + [[]] * (count - len(given))


def _discards(value: object, seats: int) -> tuple[tuple[Cards, ...], ...]:
    return tuple(
        _piles(_padded(piles, "discards", DISCARD_PILES), "discards")
        for piles in _padded(value, "discards", seats)
    )


def _builds(rules: HouseRules, value: object, down: object) -> tuple[Build, ...]:
    falling = {fields.number(it, "down", 0, BUILD_PILES - 1) for it in fields.items(down, "down")}
    if falling and not rules.bidirectional:
        raise Refused(_("A pile can run down only under the option bidirectional."))
    piles = _piles(_padded(value, "builds", BUILD_PILES), "builds")
    builds = tuple(Build(cards, pile in falling) for pile, cards in enumerate(piles))
    for pile, build in enumerate(builds):
        _check_build(build, pile)
    return builds


def _check_build(build: Build, pile: int) -> None:
    if build.down and not build.cards:
        raise Refused(_("Build pile %(pile)s is empty, so it can't run down."), pile=pile)
    if len(build.cards) >= HIGHEST:
        raise Refused(_("Build pile %(pile)s is complete, so it belongs in aside."), pile=pile)
    for at, card in enumerate(build.cards):
        expected = HIGHEST - at if build.down else LOWEST + at
        if card not in (WILD, str(expected)):
            raise Refused(
                _(
                    "Build pile %(pile)s has %(card)s in place of %(expected)s. "
                    "A pile runs up from 1, unless it is listed in down."
                ),
                pile=pile,
                card=card,
                expected=expected,
            )


def _check_sides(state: State) -> None:
    for seat in range(state.seats):
        if not state.stock_left(seat):
            raise Refused(_("Each side needs at least one card in its stocks."))
        if len({state.scores[ally] for ally in state.side(seat)}) > 1:
            raise Refused(_("Partners share a total, so their scores must be equal."))
