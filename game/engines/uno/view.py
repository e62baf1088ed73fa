"""What each seat is shown. A view is built up from what is known, never cut down from the state."""

from typing import Any

from game.engines.core import View

from .cards import codes
from .dealing import teams
from .legality import legal_moves
from .scoring import gains
from .standings import match_places, match_winners, points_held, round_places
from .state import State

VISIBLE_DISCARDS = 3


def turn(state: State) -> int | None:
    return None if state.is_round_over else state.turn


def view(state: State, seat: int | None) -> View:
    public = _public_view(state)
    return public if seat is None else public | own_view(state, seat)


def own_view(state: State, seat: int) -> View:
    own: View = {"hand": codes(state.hands[seat])}
    if state.drawn and seat == state.turn:
        own["drawn"] = state.drawn.code
    if state.shown and seat == state.shown.challenger:
        own["challenged"] = {"seat": state.shown.seat, "hand": codes(state.shown.hand)}
    return own


def _public_view(state: State) -> View:
    return {
        **_table(state),
        **_standings(state),
        "hand": [],
        "hand_sizes": [len(hand) for hand in state.hands],
        "round": state.round,
        "dealer": state.dealer,
        "target": state.rules.target,
        "discards": codes(state.discards[-VISIBLE_DISCARDS:]),
        "drawn": None,
        "exposed": state.exposed,
        "called": list(state.called),
        "teams": teams(state.rules, state.seats),
        "challenged": None,
        "revealed": _revealed(state) if state.is_round_over else None,
    }


def teaching_view(state: State) -> View:
    return {**view(state, None), "hands": [codes(hand) for hand in state.hands]}


def position(state: State) -> dict[str, Any]:
    return {
        "hands": [codes(hand) for hand in state.hands],
        **_table(state),
        **(_standings(state) if state.rules.ranks_rounds else {}),
        "legal": [legal_moves(state, seat) for seat in range(state.seats)],
    }


def _table(state: State) -> dict[str, Any]:
    return {
        "top": state.top.code,
        "color": state.color,
        "direction": state.direction,
        "pending": state.pending,
        "draw_count": len(state.draw_pile),
        "turn": turn(state),
        "scores": list(state.scores),
        "round_winner": state.round_winner,
        "winners": list(match_winners(state)),
    }


def _standings(state: State) -> dict[str, Any]:
    is_over = state.is_round_over
    return {
        "finished": list(state.finished),
        "out": [one.seat for one in state.knocked_out],
        "eliminated": [one.seat for one in state.eliminated],
        "time_up": state.time_up,
        "places": round_places(state) if is_over else None,
        "match_places": list(match_places(state)) if is_over and match_winners(state) else None,
    }


def _revealed(state: State) -> list[dict[str, Any]]:
    return [
        {"cards": codes(hand), "points": points_held(state, seat), "gained": gained}
        for seat, (hand, gained) in enumerate(zip(state.hands, gains(state), strict=True))
    ]
