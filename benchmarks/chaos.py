"""Play on real servers while faults strike, then check that no move was lost or made twice.

Run it from the repository's root: python -m benchmarks.chaos --faults 200 --seed 1
"""

import argparse
import json
import sys

from tests.cluster.chaos.audit import problems
from tests.cluster.chaos.run import run_chaos


def say(line: str) -> None:
    sys.stdout.write(f"{line}\n")
    sys.stdout.flush()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=200)
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--sqlite", action="store_true", help="one server, no Postgres or Redis")
    given = parser.parse_args()
    report = run_chaos(
        seed=given.seed, fault_count=given.faults, tables=given.tables, sqlite=given.sqlite, say=say
    )
    found = problems(report.evidence)
    for problem in found:
        say(problem)
    say(json.dumps({**report.figures(), "problems": len(found)}))
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
