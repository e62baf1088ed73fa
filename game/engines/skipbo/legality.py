"""What the seat on turn may do."""

from collections.abc import Iterator

from game.engines.core import Move

from .cards import HIGHEST, WILD, Card
from .moves import Discard, DiscardPile, Play, Source, Stock
from .state import DISCARD_PILES, State


def legal_moves(state: State, seat: int) -> list[Move]:
    if state.is_round_over or seat != state.turn:
        return []
    return sorted(map(str, [*plays(state), *_discards(state)])) or ["pass"]


def plays(state: State) -> Iterator[Play]:
    sources = playable_from(state)
    for pile, build in enumerate(state.builds):
        needs = build.needs(state.rules.bidirectional)
        for source, card in sources.items():
            if card == WILD and len(needs) > 1:
                yield from (Play(source, pile, "up"), Play(source, pile, "down"))
            elif card == WILD or int(card) in needs:
                yield Play(source, pile)


def playable_from(state: State) -> dict[Source, Card]:
    """The card on offer from each source that the seat on turn may use, if it holds any."""
    reach = state.reach(state.turn)
    sources: dict[Source, Card] = {card: card for card in state.hands[state.turn]}
    for seat in reach.stocks:
        if state.stocks[seat]:
            sources[Stock(seat)] = state.stocks[seat][0]
    for seat in reach.discards:
        for pile, cards in enumerate(state.discards[seat]):
            if cards:
                sources[DiscardPile(seat, pile)] = cards[-1]
    return sources


def value_of(card: Card, play: Play, needs: tuple[int, ...]) -> int:
    """The number that the card stands for in this play."""
    if card != WILD:
        return int(card)
    return HIGHEST if play.way == "down" else needs[0]


def _discards(state: State) -> Iterator[Discard]:
    for seat in state.reach(state.turn).discard_to:
        for pile in range(DISCARD_PILES):
            onto = DiscardPile(seat, pile)
            yield from (Discard(card, onto) for card in set(state.hands[state.turn]))
