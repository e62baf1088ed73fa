"""How long things wait in a live room. The room keeps the time; these are only durations."""

from collections.abc import Collection

from .legality import is_open_to_jumps
from .moves import Action, Catch, Play
from .state import State

CALL_GRACE = 1.0
"""Nobody can be caught sooner, so a call isn't lost to a faster connection."""

PLAY_PACE = 0.9
DRAW_PACE = 0.7
UNWATCHED_PACE = 0.2
ONLOOKER_PACE = 0.5
"""Once every person is out of the round, and is only waiting for its end."""

# In rising order, or a bot's turn would always close the chance before another bot took it.
JUMP_PACE = 1.4
JUMP_WINDOW = 1.7
CATCH_PACE = 2.2
EXPOSURE_WINDOW = 3.0

READING_TIME = 3.0
"""For a person to look over the hand that their challenge turned up."""


def is_aside(action: Action) -> bool:
    return action == "uno" or isinstance(action, Catch)


def hold(action: Action) -> float:
    return CALL_GRACE if isinstance(action, Catch) else 0.0


def pace(state: State, seat: int, action: Action, people: Collection[int]) -> float:
    """Depends on public facts alone, so a pause never hints at anyone's cards."""
    if not people:
        return max(UNWATCHED_PACE, hold(action))
    if not any(state.hands[person] for person in people):
        return max(ONLOOKER_PACE, hold(action))
    if is_aside(action):
        return CATCH_PACE if isinstance(action, Catch) else DRAW_PACE
    if state.exposed in people:
        return EXPOSURE_WINDOW
    if state.shown and state.shown.challenger in people:
        return READING_TIME
    if is_open_to_jumps(state):
        return JUMP_WINDOW if seat == state.turn else JUMP_PACE
    return PLAY_PACE if isinstance(action, Play) and state.drawn is None else DRAW_PACE
