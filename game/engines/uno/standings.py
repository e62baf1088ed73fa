"""Who stands where, once a round is over: in that round, and in the match."""

from game.engines.core import places_by

from .cards import points
from .state import State


def points_held(state: State, seat: int) -> int:
    """A seat that was knocked out still answers for the cards that it gave back."""
    given_back = sum(one.points for one in state.knocked_out if one.seat == seat)
    return points(state.hands[seat]) + given_back


def burden(state: State, seat: int) -> tuple[int, int]:
    """The points that the seat's side holds, and then its cards. Less is better."""
    side = state.side(seat)
    return sum(points_held(state, it) for it in side), sum(len(state.hands[it]) for it in side)


def placed(state: State) -> tuple[int, ...]:
    """A seat of each side that earned its place, the round's winner first."""
    return state.finished or (() if state.round_winner is None else (state.round_winner,))


def round_places(state: State) -> list[int | None]:
    """Counted by sides. None for a seat that was eliminated before the round."""
    absent = _absent(state)
    sides = list({state.side(seat) for seat in range(state.seats) if seat not in absent})
    places = dict(zip(sides, places_by([_merit(state, side) for side in sides]), strict=True))
    return [places.get(state.side(seat)) for seat in range(state.seats)]


def match_winners(state: State) -> tuple[int, ...]:
    """Empty until the match is over. Any total reaches a target of 0, so that is one round."""
    if state.round_winner is None:
        return ()
    rivals, scores, target = state.in_match, state.scores, state.rules.target
    if state.time_up or state.are_one_side(rivals):
        return _leaders(state, rivals)
    if state.rules.scoring == "low":
        return _leaders(state, rivals) if any(scores[it] >= target for it in rivals) else ()
    scorers = [ally for seat in placed(state) for ally in state.side(seat)]
    return _leaders(state, [seat for seat in scorers if scores[seat] >= target])


def match_places(state: State) -> tuple[int, ...]:
    """The winners, then the others by their totals, then the eliminated, the last to go first."""
    winners = match_winners(state)
    left_after = dict(state.eliminated)
    return places_by(
        [
            (seat not in winners, -left_after.get(seat, state.round + 1), standing)
            for seat, standing in enumerate(_standings(state))
        ]
    )


def out_early(state: State) -> tuple[int, ...]:
    """The seats that had no more to play before the match's last move."""
    finished, knocked_out, eliminated = state.finished, state.knocked_out, _absent(state)
    if state.time_up:
        eliminated = [one.seat for one in state.eliminated]
    elif state.hands[state.turn]:
        # The seat left on turn still has cards, so the last move knocked out its last rival.
        knocked_out = knocked_out[:-1]
    else:
        finished = finished[:-1]
    seats = {ally for seat in finished for ally in state.side(seat)}
    return tuple(sorted(seats.union(eliminated, (one.seat for one in knocked_out))))


def _absent(state: State) -> list[int]:
    return [one.seat for one in state.eliminated if one.round < state.round]


def _merit(state: State, side: tuple[int, ...]) -> tuple[int, ...]:
    """Those who went out, then those who hold cards, then the knocked out. Less is better."""
    for place, seat in enumerate(placed(state)):
        if seat in side:
            return (0, place)
    if any(state.hands[seat] for seat in side):
        return (1, *burden(state, side[0]))
    return (2, -max(at for at, one in enumerate(state.knocked_out) if one.seat in side))


def _standings(state: State) -> list[tuple[int, int]]:
    """Each seat's total, and what settles a tie. Less is better."""
    sign = 1 if state.rules.scoring == "low" else -1
    last_round = round_places(state) if state.rules.ranks_rounds else [None] * state.seats
    return [(sign * it, place or 0) for it, place in zip(state.scores, last_round, strict=True)]


def _leaders(state: State, seats: list[int]) -> tuple[int, ...]:
    standings = _standings(state)
    best = min((standings[seat] for seat in seats), default=None)
    return tuple(seat for seat in sorted(seats) if standings[seat] == best)
