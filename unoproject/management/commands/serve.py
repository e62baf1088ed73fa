import os
import socket
from argparse import ArgumentParser
from importlib.util import find_spec
from typing import Any

import psycopg
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError, connection

from unoproject.backups import database
from unoproject.management.options import add_data_dir
from unoproject.server import schema, supervisor, worker
from unoproject.server.banner import banner
from unoproject.server.first_admin import has_admin
from unoproject.server.listener import listen


class Command(BaseCommand):
    help = "Migrate the database, then serve pages, static files and sockets on one port."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="0.0.0.0", help="address to listen on (default: all)")
        parser.add_argument(
            "--port", type=int, default=settings.PORT, help="default: $PORT, else 8000"
        )
        add_data_dir(parser)
        parser.add_argument(
            "--workers", type=int, default=1, help="over 1 needs DATABASE_URL and REDIS_URL"
        )
        parser.add_argument(
            "--server",
            choices=worker.SERVERS,
            default=worker.SERVERS[0],
            help="uvicorn is faster, and an extra to install (default: daphne)",
        )

    def handle(
        self, *args: Any, host: str, port: int, workers: int, server: str, **options: Any
    ) -> None:
        if find_spec(server) is None:
            raise CommandError(
                f"{server} is missing. Install Game Night with its [{server}] extra."
            )
        if not 0 <= port <= 65535:
            raise CommandError("--port must be a whole number from 0 to 65535.")
        _check_workers(workers, host)
        with listen(host, port) as listener:
            _migrate()
            self._serve(server, listener, workers)

    def _serve(self, server: str, listener: socket.socket, workers: int) -> None:
        host, port = listener.getsockname()[:2]

        # Asked now, since the server's loop may not use the database.
        needs_admin = not has_admin()

        def announce() -> None:
            encoding = self.stdout.encoding or "ascii"
            self.stdout.write(banner(host, port, encoding, needs_admin=needs_admin))
            self.stdout.flush()

        if workers == 1:
            worker.run(server, listener, announce)
        else:
            supervisor.run(server, listener, workers, announce)


def _check_workers(workers: int, host: str) -> None:
    if workers < 1:
        raise CommandError("--workers must be 1 or more.")
    if workers == 1:
        return
    if connection.vendor != "postgresql" or not settings.REDIS_URL:
        raise CommandError("--workers over 1 needs both DATABASE_URL (Postgres) and REDIS_URL.")
    if os.name != "posix" or ":" in host:
        raise CommandError("--workers over 1 needs Linux or macOS, and an IPv4 --host.")


def _migrate() -> None:
    try:
        schema.migrate()
    except (DatabaseError, psycopg.Error) as error:
        raise CommandError(f"Can't use {database.name()}: {database.reason(error)}") from error
