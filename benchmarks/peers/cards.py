"""A hundred card tables on every server, flat out and then at 50 moves a second."""

from contextlib import ExitStack
from statistics import median
from typing import NamedTuple

from .contenders import CONTENDERS
from .node import driving
from .stints import FEW_TABLES, PAUSE_SECONDS, SEATS, Load, Stint, play, say, seat

TABLES = 100
WARM_UP_SECONDS = 3


class Standing(NamedTuple):
    """`busy` has the median of each figure over the `turns`."""

    busy: Stint
    turns: list[Stint]
    calm: Stint
    socket_kb: float


def compare(keys: list[str], turns: int, seconds: float) -> dict[str, Standing]:
    """The servers take short turns, so that a machine's slow minute falls on them all alike."""
    with ExitStack() as stack:
        loads, socket_kb = {}, {}
        for key in keys:
            contender = CONTENDERS[key]
            say(f"Seating {TABLES} tables: {contender.label}")
            site = stack.enter_context(contender.running())
            driver = stack.enter_context(driving(contender.client, site.server.url))
            # The peers' game deals round after round, with no results to store and no rematch.
            load = loads[key] = Load(site, driver, is_endless=True)
            seat(load, FEW_TABLES)
            play(load, 1)
            grown = seat(load, TABLES)
            socket_kb[key] = grown / 1000 / (SEATS * (TABLES - FEW_TABLES))
            play(load, WARM_UP_SECONDS)
        busy = {key: [] for key in keys}
        for turn in range(1, turns + 1):
            say(f"Flat out, turn {turn} of {turns}")
            for key, load in loads.items():
                busy[key].append(play(load, seconds))
        standings = {}
        for key, load in loads.items():
            say(f"At {TABLES / PAUSE_SECONDS:g} moves a second: {CONTENDERS[key].label}")
            calm = play(load, turns * seconds, PAUSE_SECONDS)
            middle = Stint(*map(median, zip(*busy[key], strict=True)))
            standings[key] = Standing(middle, busy[key], calm, socket_kb[key])
        return standings
