"""Open, play and leave many rooms on one real server, and report its memory along the way.

Run it from the repository's root: python -m benchmarks.memory --rooms 2000
"""

import argparse
import json
import subprocess
import sys
import time
from contextlib import ExitStack

from tests.support.passing_rooms import pass_rooms
from tests.support.positions import query
from tests.support.server import Server
from tests.support.services import Postgres, Redis

READINGS = 10


def resident_megabytes(server: Server) -> float:
    kilobytes = subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.process.pid)])
    return round(int(kilobytes) / 1024, 1)


def measure(server: Server, rooms: int) -> dict[str, object]:
    readings, began, done = {0: resident_megabytes(server)}, time.monotonic(), 0
    for reading in range(1, READINGS + 1):
        numbers = range(done, done := rooms * reading // READINGS)
        pass_rooms(server, numbers)
        readings[done] = resident_megabytes(server)
        sys.stdout.write(f"{done} rooms: {readings[done]} MB\n")
        sys.stdout.flush()
    ((moves,),) = query(server, "SELECT COUNT(*) FROM game_move WHERE source = 'person'")
    return {"rss_mb": readings, "moves": moves, "seconds": round(time.monotonic() - began)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=2000)
    parser.add_argument("--sqlite", action="store_true", help="no Postgres or Redis")
    given = parser.parse_args()
    with ExitStack() as running:
        services = {} if given.sqlite else {"DATABASE_URL": Postgres, "REDIS_URL": Redis}
        storage = {name: running.enter_context(kind()).url for name, kind in services.items()}
        server = running.enter_context(Server(storage, RATE_LIMITS="off"))
        sys.stdout.write(json.dumps(measure(server, given.rooms)) + "\n")


if __name__ == "__main__":
    main()
