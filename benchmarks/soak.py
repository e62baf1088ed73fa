"""Play many bot rounds under random rules, and report any that crashes or doesn't finish.

Run it from the repository's root: python -m benchmarks.soak --rounds 20000
"""

import argparse
import statistics
import sys
import time
import traceback
from random import Random
from typing import Any

from game.engines.catalog import GAMES
from game.engines.core import Game
from game.engines.sampling import random_table
from game.engines.simulation import find_bot, simulate


def soak(game: Game[Any], rounds: int, seed: str, bots: list[str]) -> int:
    """Write a summary, and return how many rounds failed."""
    lengths, began = [], time.process_time()
    for number in range(rounds):
        deal = f"{seed}-{number}"
        chance = Random(deal)
        rules, seats = random_table(game, chance)
        levels = chance.choices(bots or list(game.bots), k=seats)
        try:
            lengths.append(
                simulate(game, rules, [find_bot(game, it) for it in levels], 1, deal).moves
            )
        except Exception:
            traceback.print_exc()
            changes = " ".join(f"--rule {key}={value}" for key, value in rules.items())
            again = f"simulate {game.slug} --bots {','.join(levels)} --games 1 --seed {deal}"
            sys.stderr.write(f"To repeat it: unoproject {again} {changes}\n")
    sys.stdout.write(f"{game.slug}: {len(lengths)} of {rounds} rounds finished\n")
    if lengths:
        sys.stdout.write(
            f"  {sum(lengths)} moves in {time.process_time() - began:.0f} s of CPU; "
            f"median round {statistics.median(lengths):.0f} moves, longest {max(lengths)}\n"
        )
    return rounds - len(lengths)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, help="default: each game")
    parser.add_argument("--rounds", type=int, default=20_000)
    parser.add_argument("--seed", default="soak")
    parser.add_argument("--bots", nargs="+", default=[], help="default: every level")
    given = parser.parse_args()
    games = [GAMES[given.game]] if given.game else GAMES.values()
    failures = sum(soak(game, given.rounds, given.seed, given.bots) for game in games)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
