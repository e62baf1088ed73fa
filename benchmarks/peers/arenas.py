"""Twenty full arenas on our server, then the same traffic on Colyseus, which simulates nothing."""

import sys
from contextlib import redirect_stdout
from typing import NamedTuple

from benchmarks.arena import Step, climb
from game.engines.arena import ARENA
from tests.support.server import Server

from .contenders import CONTENDERS
from .node import driving
from .stints import say

ARENAS = 20
OURS = ("embedded", "embedded-uvicorn")
FRAME_HEADER_BYTES = 2
WARM_UP_SECONDS = 4


class Carried(NamedTuple):
    inputs: float
    snapshots: float
    cpu_ms: float


class Arenas(NamedTuple):
    ours: dict[str, Step]
    colyseus: Carried


def compare(seconds: float, count: int = ARENAS) -> Arenas:
    ours = {}
    for key in OURS:
        say(f"Filling {count} arenas: {CONTENDERS[key].label}")
        server = Server(arguments=CONTENDERS[key].arguments, TRUSTED_PROXIES="127.0.0.1")
        with server, redirect_stdout(sys.stderr):
            (ours[key],) = climb(server, [count], seconds)
            if "Traceback" in server.output:
                sys.exit(server.output)
    say("The same traffic: Colyseus")
    return Arenas(ours, _on_colyseus(ours[OURS[0]], seconds))


def _on_colyseus(like: Step, seconds: float) -> Carried:
    size = round(like.bytes / like.snapshots) - FRAME_HEADER_BYTES
    with CONTENDERS["colyseus"].running() as site, driving("colyseus", site.server.url) as driver:
        driver.order("fillArenas", arenas=like.arenas, players=ARENA.max_seats, snapshotBytes=size)
        driver.order("playArenas", seconds=WARM_UP_SECONDS, inputs=like.inputs)
        cpu = site.cpu_seconds()
        tally = driver.order("playArenas", seconds=seconds, inputs=like.inputs)
        cpu = site.cpu_seconds() - cpu
    ticks = tally["ticks"]
    return Carried(tally["inputs"] / seconds, ticks / like.arenas / seconds, 1000 * cpu / ticks)
