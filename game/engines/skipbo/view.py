"""What each seat is shown. A view is built up from what is known, never cut down from the state."""

from typing import Any

from game.engines.core import View

from .legality import legal_moves
from .scoring import gains, match_winners
from .seating import teams
from .state import State


def turn(state: State) -> int | None:
    return None if state.is_round_over else state.turn


def view(state: State, seat: int | None) -> View:
    public = _public_view(state)
    return public if seat is None else public | own_view(state, seat)


def own_view(state: State, seat: int) -> View:
    return {"hand": list(state.hands[seat])}


def _public_view(state: State) -> View:
    return {
        **_table(state),
        "hand": [],
        "hand_sizes": [len(hand) for hand in state.hands],
        "stocks": [list(stock[:1]) for stock in state.stocks],
        "stock_sizes": [len(stock) for stock in state.stocks],
        "needs": [list(build.needs(state.rules.bidirectional)) for build in state.builds],
        "round": state.round,
        "target": state.rules.target,
        "teams": teams(state.rules, state.seats),
        "gains": gains(state) if state.is_round_over else None,
        "stalemate": state.is_stalemate,
    }


def teaching_view(state: State) -> View:
    return {**view(state, None), "hands": [list(hand) for hand in state.hands]}


def position(state: State) -> dict[str, Any]:
    return {
        "hands": [list(hand) for hand in state.hands],
        "stocks": [list(stock) for stock in state.stocks],
        **_table(state),
        "legal": [legal_moves(state, seat) for seat in range(state.seats)],
    }


def _table(state: State) -> dict[str, Any]:
    return {
        "discards": [[list(pile) for pile in piles] for piles in state.discards],
        "builds": [list(build.cards) for build in state.builds],
        "down": [pile for pile, build in enumerate(state.builds) if build.down],
        "draw_count": len(state.draw_pile),
        "aside_count": len(state.aside),
        "turn": turn(state),
        "scores": list(state.scores),
        "round_winners": list(state.round_winners),
        "winners": list(match_winners(state)),
    }
