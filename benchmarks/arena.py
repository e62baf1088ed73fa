"""Fill more and more arenas on one real server process, until its ticks run late.

Run it from the repository's root, on Linux: python -m benchmarks.arena
"""

import argparse
import json
import sys
import time
from collections import Counter
from random import Random
from typing import NamedTuple

from benchmarks.arena_players import Player, fill_arena, play
from tests.support.metrics import read_metrics
from tests.support.server import Server

LONGEST_P99_MS = 50
FEWEST_SNAPSHOTS = 19
WARM_UP_SECONDS = 4  # The countdown, in which nobody moves, takes three.
COLUMNS = {
    "Arenas": "{arenas}",
    "Inputs a second": "{inputs:,.0f}",
    "Snapshots a second, worst client": "{snapshots:.1f}",
    "Bytes a second, worst client": "{bytes:,.0f}",
    "CPU a tick, ms": "{cpu_ms:.2f}",
    "Of that the simulation, ms": "{simulation_ms:.2f}",
    "Tick p99, ms": "≤ {p99_ms:g}",
    "Server's share of a core": "{server_cpu:.0%}",
}


class Step(NamedTuple):
    arenas: int
    inputs: float
    snapshots: float
    bytes: float
    cpu_ms: float
    simulation_ms: float
    p99_ms: float
    server_cpu: float
    players_cpu: float
    respawns: int

    @property
    def is_held(self) -> bool:
        return self.p99_ms <= LONGEST_P99_MS and self.snapshots >= FEWEST_SNAPSHOTS


def measure(server: Server, arenas: int, players: list[Player], seconds: float) -> Step:
    play(players, WARM_UP_SECONDS)
    before = read_metrics(server)
    for player in players:
        player.read()
        player.snapshots = player.bytes = player.inputs = player.deaths = 0
    began, own_cpu = time.monotonic(), time.process_time()
    play(players, seconds)
    took, own_cpu = time.monotonic() - began, time.process_time() - own_cpu
    spent = read_metrics(server) - before
    ticks, cpu = spent["unoproject_tick_seconds_count"], spent["process_cpu_seconds_total"]
    return Step(
        arenas=arenas,
        inputs=sum(player.inputs for player in players) / took,
        snapshots=min(player.snapshots for player in players) / took,
        bytes=max(player.bytes for player in players) / took,
        cpu_ms=1000 * cpu / ticks,
        simulation_ms=1000 * spent["unoproject_tick_simulation_seconds_total"] / ticks,
        p99_ms=1000 * p99_of(spent),
        server_cpu=cpu / took,
        players_cpu=own_cpu / took,
        respawns=sum(player.deaths for player in players),
    )


def p99_of(spent: Counter) -> float:
    """The first of the histogram's bounds that 99 ticks in 100 kept within."""
    enough = 0.99 * spent["unoproject_tick_seconds_count"]
    buckets = (key for key in spent if key[0] == "unoproject_tick_seconds_bucket")
    return min(float(key[1]) for key in buckets if spent[key] >= enough)


def climb(server: Server, counts: list[int], seconds: float) -> list[Step]:
    chance, parties, steps = Random(1), [], []
    try:
        for count in sorted(counts):
            while len(parties) < count:
                parties.append(fill_arena(server, chance))
                for party in parties:
                    for player in party:
                        player.read()
            steps.append(
                measure(server, count, [one for party in parties for one in party], seconds)
            )
            print_row([cell.format(**steps[-1]._asdict()) for cell in COLUMNS.values()])
            if not steps[-1].is_held:
                break
    finally:
        server.stop()
        for party in parties:
            for player in party:
                player.close()
    return steps


def print_row(cells: list[str]) -> None:
    sys.stdout.write(f"| {' | '.join(cells)} |\n")
    sys.stdout.flush()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    counts = [1, 8, 20, *range(30, 201, 10)]
    parser.add_argument("--arenas", type=int, nargs="+", default=counts, help="the steps to take")
    parser.add_argument("--seconds", type=float, default=20, help="measured at each step")
    given = parser.parse_args()
    print_row(list(COLUMNS))
    print_row(["--:"] * len(COLUMNS))
    # Rate limits stay on, since counting inputs is part of the cost.
    with Server(TRUSTED_PROXIES="127.0.0.1") as server:
        steps = climb(server, given.arenas, given.seconds)
        if "Traceback" in server.output:
            sys.exit(server.output)
    held = max((step.arenas for step in steps if step.is_held), default=0)
    sys.stdout.write(json.dumps({"held": held, "steps": [one._asdict() for one in steps]}) + "\n")


if __name__ == "__main__":
    main()
