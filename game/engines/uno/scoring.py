"""The end of a round, and of the match."""

from game.engines.core import Event, Refused
from game.engines.core import gettext_noop as _

from .standings import burden, match_winners, placed, points_held, round_places
from .state import Elimination, State

SHARES = (1, 2, 4)
"""What the prize is divided by for first, second and third place."""


def end_round(state: State, last: int, events: list[Event]) -> State:
    """`last` is left on turn. It wins, unless someone went out earlier and the rest played on."""
    winner = state.finished[0] if state.finished else last
    state = state.with_chances_closed()._replace(round_winner=winner, turn=last, pending=0)
    totals = tuple(score + gain for score, gain in zip(state.scores, gains(state), strict=True))
    state = state._replace(scores=totals)
    side = list(round_winners(state))
    result = {"winner": state.round_winner, "winners": side, "points": _prize(state)}
    events.append(Event("round_over", result))
    if state.rules.elimination and not state.time_up:
        state = _eliminate_last(state, events)
    _announce_winners(state, events)
    return state


def call_time(state: State, events: list[Event]) -> State:
    """The lightest hand wins a round that is cut short; of equals, the one next to play."""
    if not state.rules.time_limit:
        raise Refused(_("This match has no time limit."))
    if match_winners(state):
        raise Refused(_("The match is over."))
    state = state._replace(time_up=True)
    events.append(Event("time_up"))
    if state.is_round_over:
        _announce_winners(state, events)
        return state
    waiting = sorted(
        state.in_play, key=lambda it: (it - state.turn) * state.direction % state.seats
    )
    return end_round(state, min(waiting, key=lambda seat: burden(state, seat)), events)


def round_winners(state: State) -> tuple[int, ...]:
    return () if state.round_winner is None else state.side(state.round_winner)


def gains(state: State) -> list[int]:
    """What the finished round adds to each seat's total."""
    shares, seats = _shares(state), range(state.seats)
    if state.rules.scoring == "standard":
        prize = _prize(state)
        return [prize // shares[seat] if seat in shares else 0 for seat in seats]
    return [0 if seat in shares else burden(state, seat)[0] for seat in seats]


def _shares(state: State) -> dict[int, int]:
    sides = map(state.side, placed(state))
    return {seat: share for side, share in zip(sides, SHARES, strict=False) for seat in side}


def _prize(state: State) -> int:
    shares = _shares(state)
    return sum(points_held(state, seat) for seat in range(state.seats) if seat not in shares)


def _eliminate_last(state: State, events: list[Event]) -> State:
    places = round_places(state)
    last = max(filter(None, places))
    leaving = [Elimination(seat, state.round) for seat, place in enumerate(places) if place == last]
    events += [Event("eliminated", {"seat": one.seat}) for one in leaving]
    return state._replace(eliminated=(*state.eliminated, *leaving))


def _announce_winners(state: State, events: list[Event]) -> None:
    if winners := match_winners(state):
        events.append(Event("match_over", {"winners": list(winners)}))
