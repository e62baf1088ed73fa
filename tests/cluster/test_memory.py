"""A room that has been left leaves nothing behind in the server: no object, and no entry."""

import json
import signal
import sys
from collections import Counter

import redis

from tests.support import census, wait_until
from tests.support.passing_rooms import pass_rooms
from tests.support.server import Server
from tests.support.services import Postgres, Redis

ROOMS = 12
BATCHES = 6
ONLY_WHILE_IN_USE = ("game.runtime.table.Table", "game.runtime.viewer.PlayerViewer")


def count(server):
    """The census, once the last socket and table have gone."""
    return wait_until(lambda: _count_if_idle(server), "the last table to go")


def _count_if_idle(server):
    file = server.folder / census.FILE
    file.unlink(missing_ok=True)
    server.process.send_signal(signal.SIGUSR1)
    wait_until(file.exists, "the census")
    counts = Counter(json.loads(file.read_text()))
    return None if any(counts[kind] for kind in ONLY_WHILE_IN_USE) else counts


def test_rooms_that_were_left_take_no_memory_and_no_subscription():
    program = (sys.executable, census.__file__)
    with Postgres() as postgres, Redis() as relay:
        storage = {"DATABASE_URL": postgres.url, "REDIS_URL": relay.url}
        with Server(storage, program=program, RATE_LIMITS="off") as server:
            assert always_growing(server) == {}
            with redis.Redis.from_url(relay.url) as client:
                assert client.pubsub_channels("*room*") == []


def always_growing(server):
    """What grows with the rooms in every batch. A cache that is only filling soon slows down."""
    pass_rooms(server, range(ROOMS))
    before, suspects = count(server), None
    for _batch in range(BATCHES):
        pass_rooms(server, range(ROOMS))
        after = count(server)
        grown = Counter(
            {what: more for what, more in (after - before).items() if more >= ROOMS / 2}
        )
        before, suspects = after, grown if suspects is None else suspects & grown
        if not suspects:
            break
    return dict(suspects)
