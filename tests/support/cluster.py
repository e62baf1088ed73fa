"""Several servers that share a database."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from tests.support.server import COMMAND, Server
from tests.support.services import Postgres, Redis


@dataclass
class Cluster:
    servers: list[Server]
    postgres: Postgres | None = None
    redis: Redis | None = None


@contextmanager
def running_cluster(*, sqlite=False, program=COMMAND, **variables):
    """Two servers on their own Postgres and Redis, or else one on SQLite."""
    with ExitStack() as running:
        cluster = Cluster([])
        if not sqlite:
            cluster.postgres = running.enter_context(Postgres())
            cluster.redis = running.enter_context(Redis())
            variables |= {"DATABASE_URL": cluster.postgres.url, "REDIS_URL": cluster.redis.url}
        for _server in range(1 if sqlite else 2):
            cluster.servers.append(Server(variables, program=program, SECRET_KEY="shared"))
            running.callback(cluster.servers[-1].close)
        with ThreadPoolExecutor() as starters:
            list(starters.map(Server.start, cluster.servers))
        yield cluster
