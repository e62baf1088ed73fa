"""The end of a round, and of the match."""

from game.engines.core import Event

from .cards import points
from .state import State


def end_round(state: State, winner: int, events: list[Event]) -> State:
    state = state._replace(round_winner=winner, just_played=False)
    totals = tuple(score + gain for score, gain in zip(state.scores, gains(state), strict=True))
    state = state._replace(scores=totals)
    side = round_winners(state)
    result = {"winner": winner, "winners": list(side), "points": _points_of_losers(state)}
    events.append(Event("round_over", result))
    if winners := match_winners(state):
        events.append(Event("match_over", {"winners": list(winners)}))
    return state


def round_winners(state: State) -> tuple[int, ...]:
    return () if state.round_winner is None else state.side(state.round_winner)


def gains(state: State) -> list[int]:
    """What the finished round adds to each seat's total."""
    winners, seats = round_winners(state), range(state.seats)
    if state.rules.scoring == "standard":
        prize = _points_of_losers(state)
        return [prize if seat in winners else 0 for seat in seats]
    return [
        0 if seat in winners else sum(points(state.hands[ally]) for ally in state.side(seat))
        for seat in seats
    ]


def match_winners(state: State) -> tuple[int, ...]:
    """Empty until the match is over. Any total reaches a target of 0, so that is one round."""
    scores, target = state.scores, state.rules.target
    if state.round_winner is None:
        return ()
    if state.rules.scoring == "standard":
        return round_winners(state) if scores[state.round_winner] >= target else ()
    if max(scores) < target:
        return ()
    return tuple(seat for seat, score in enumerate(scores) if score == min(scores))


def _points_of_losers(state: State) -> int:
    winners = round_winners(state)
    return sum(points(hand) for seat, hand in enumerate(state.hands) if seat not in winners)
