"""Time the strong bots' moves by CPU time, at the tables where they have the most to think about.

Run it from the repository's root: python -m benchmarks.bots
"""

import argparse
import sys
import time
from collections.abc import Mapping
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from game.engines.catalog import GAMES
from game.engines.core import Move, Sight, complete_rules
from game.engines.simulation import play_round

LIMIT_MS = 200
MOST_MOVES = 2000


class Case(NamedTuple):
    """With a `setup`, every round starts from that position."""

    game: str
    seats: int
    rules: Mapping[str, object]
    setup: Mapping[str, Any] | None = None


EVERYTHING = {
    "stacking": "any",
    **dict.fromkeys(("seven_swap", "zero_rotate", "jump_in", "multi_play", "deflect"), True),
    **dict.fromkeys(("draw_until_playable", "number_finish"), True),
}
SYMBOLS = " ".join(color + face for color in "RYGB" for face in "SSRRD") + " W4 W4 W4 W4 W"
SEVENS = "R7 R7 Y7 Y7 G7 G7 B7 B7 R5 Y5 Y5 G5 G5 B5 B5 W W4 RS RR RD R1 R1 Y1 G1 B1"
OTHERS = [f"{color}{face} {color}{face}" for color in "YGB" for face in "234"]
RUNS = [["12 8 4", "11 7 3", "10 6 2", "9 5 1"]] * 4
PARTNERS = {"partners": True, "discard_to_partner": True, "bidirectional": True, "hand_size": 10}

CASES = {
    "UNO, two seats, Official": Case("uno", 2, {}),
    "UNO, two seats, 25 cards": Case("uno", 2, {"hand_size": 25}),
    "UNO, ten seats, house rules": Case(
        "uno", 10, {**EVERYTHING, "hand_size": 10, "play_on": True}
    ),
    "UNO, 25 symbols in one hand": Case(
        "uno", 2, {}, {"hands": [f"{SYMBOLS} R1 Y2 G3", "B1 B2"], "draw": "Y1 Y3", "discard": "R5"}
    ),
    "UNO, eight 7s and ten seats": Case(
        "uno", 10, EVERYTHING, {"hands": [SEVENS, *OTHERS], "draw": "Y6 Y8 G6", "discard": "R5"}
    ),
    "Skip-Bo, two seats, Official": Case("skipbo", 2, {}),
    "Skip-Bo, teams of four, ten cards": Case(
        "skipbo", 8, {**PARTNERS, "team_size": 4, "stock_size": 6}
    ),
    "Skip-Bo, a hand of wilds and runs": Case(
        "skipbo",
        4,
        PARTNERS,
        {
            "hands": ["W W W 1 2 3 10 11 12 5", "8", "8", "8"],
            "stocks": ["7 7", "6 6", "6 7", "7 6"],
            "discards": RUNS,
            "draw": "9 9 4 4 5 5",
        },
    ),
}


def time_moves(case: Case, rounds: int) -> list[float]:
    """In milliseconds."""
    game, spent = GAMES[case.game], []
    rules = complete_rules(game.options, case.rules)

    def timed(sight: Sight, chance: Random) -> Move | None:
        began = time.process_time()
        move = game.bots["strong"](sight, chance)
        spent.append(1000 * (time.process_time() - began))
        return move

    for seed in map(str, range(1 if case.setup else rounds)):
        state, dealt = game.start(rules, case.seats, seed)
        if case.setup:
            state, dealt = game.from_setup(rules, case.setup), []
        steps = play_round(game, rules, state, [timed] * case.seats, Random(seed), dealt)
        for _step in islice(steps, MOST_MOVES):
            pass
    return spent


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20, help="at each table that is dealt")
    rounds, slowest = parser.parse_args().rounds, 0.0
    sys.stdout.write("| Table | Moves | Mean, ms | Slowest, ms |\n|---|---|---|---|\n")
    for name, case in CASES.items():
        spent = time_moves(case, rounds)
        slowest = max(slowest, *spent)
        mean = sum(spent) / len(spent)
        sys.stdout.write(f"| {name} | {len(spent):,} | {mean:.1f} | {max(spent):.0f} |\n")
    return 0 if slowest < LIMIT_MS else 1


if __name__ == "__main__":
    sys.exit(main())
