"""The servers that are compared, and what each costs while it runs."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass

import psutil

from tests.support.process import Process
from tests.support.server import Server
from tests.support.services import Postgres, Redis

from .node import Peer

OURS = "game-night"


@dataclass(frozen=True)
class Site:
    server: Server | Peer
    services: list[Process]

    def cpu_seconds(self) -> float:
        """User and system time of the server, Postgres and Redis, with all their children."""
        seconds = 0.0
        for process in _families(self.server, *self.services):
            with suppress(psutil.NoSuchProcess):
                seconds += sum(process.cpu_times()[:4])
        return seconds

    def resident_bytes(self) -> int:
        return sum(process.memory_info().rss for process in _families(self.server))


@dataclass(frozen=True)
class Contender:
    label: str
    client: str
    on_postgres: bool = False
    arguments: tuple[str, ...] = ()

    @property
    def is_ours(self) -> bool:
        return self.client == OURS

    @contextmanager
    def running(self) -> Iterator[Site]:
        with ExitStack() as stack:
            services: dict[str, Process] = {}
            if self.on_postgres:
                services["DATABASE_URL"] = stack.enter_context(Postgres(fsync=True))
            if self.on_postgres and self.is_ours:
                services["REDIS_URL"] = stack.enter_context(Redis())
            variables = {name: service.url for name, service in services.items()}
            if self.is_ours:
                server = Server(variables, arguments=self.arguments, RATE_LIMITS="off")
            else:
                server = Peer(self.client, **variables)
            yield Site(stack.enter_context(server), list(services.values()))


_UVICORN = ("--server", "uvicorn")
CONTENDERS = {
    "relay": Contender("Bare ws relay", "relay"),
    "colyseus": Contender("Colyseus, in memory", "colyseus"),
    "boardgame": Contender("boardgame.io, in memory", "boardgame"),
    "embedded": Contender("Game Night, SQLite", OURS),
    "embedded-uvicorn": Contender("Game Night, SQLite, uvicorn", OURS, arguments=_UVICORN),
    "boardgame-postgres": Contender("boardgame.io, Postgres", "boardgame", True),
    "postgres": Contender("Game Night, Postgres", OURS, True),
    "postgres-uvicorn": Contender("Game Night, Postgres, uvicorn", OURS, True, _UVICORN),
    "two-workers": Contender("Game Night, Postgres, 2 workers", OURS, True, ("--workers", "2")),
}


def _families(*programs: Process) -> list[psutil.Process]:
    parents = [psutil.Process(program.process.pid) for program in programs]
    return [one for parent in parents for one in (parent, *parent.children(recursive=True))]
