"""The end of a round, and of the match."""

from game.engines.core import Event

from .state import State

GOING_OUT = 25
PER_CARD = 5


def end_round(state: State, events: list[Event]) -> State:
    """A side that went out has the fewest stock cards too, so one rule finds any winner."""
    left = [state.stock_left(seat) for seat in range(state.seats)]
    winners = tuple(seat for seat, count in enumerate(left) if count == min(left))
    state = state._replace(round_winners=winners, has_played=False)
    totals = tuple(score + gain for score, gain in zip(state.scores, gains(state), strict=True))
    state = state._replace(scores=totals)
    result = {"winners": list(winners), "points": _prize(state), "stalemate": state.is_stalemate}
    events.append(Event("round_over", result))
    if champions := match_winners(state):
        events.append(Event("match_over", {"winners": list(champions)}))
    return state


def gains(state: State) -> list[int]:
    """What the finished round adds to each seat's total."""
    prize = _prize(state)
    return [prize if seat in state.round_winners else 0 for seat in range(state.seats)]


def match_winners(state: State) -> tuple[int, ...]:
    """Empty until the match is over."""
    if not (state.is_round_over and state.rules.target):
        return state.round_winners
    best = max(state.scores)
    if best < state.rules.target:
        return ()
    return tuple(seat for seat, score in enumerate(state.scores) if score == best)


def _prize(state: State) -> int:
    fewest = state.stock_left(state.round_winners[0])
    one_of_each_side = {state.side(seat)[0] for seat in range(state.seats)}
    lead = sum(state.stock_left(seat) - fewest for seat in one_of_each_side)
    return PER_CARD * lead + (0 if state.is_stalemate else GOING_OUT)
