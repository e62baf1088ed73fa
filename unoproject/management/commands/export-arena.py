# ruff: noqa: N999 (Django names a command after its file)
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from unoproject import environment
from unoproject.export import env, folder, pages

SERVER = "an http or https address with no path, such as https://games.example.com"


class Command(BaseCommand):
    help = "Write the arena as a site for any static host."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "target", metavar="DIR", type=Path, help="a new or empty folder, or an earlier export"
        )
        parser.add_argument(
            "--server", metavar="URL", help="the server that the join form suggests"
        )

    def handle(self, target: Path, server: str | None, **options: Any) -> None:
        try:
            server = server and environment.as_origin("--server", server, SERVER)
            folder.check(target)
            files = pages.build()
            renamed = folder.write(target, files, server)
        except environment.BadVariable as problem:
            raise CommandError(problem) from None
        except OSError as problem:
            raise CommandError(f"Can't export to {target}: {problem}") from None
        for file in renamed:
            self.stdout.write(f"A file of yours was in the export's way, and is now {file}.")
        size = sum(map(len, files.values())) / 1e6
        self.stdout.write(
            f"Wrote the arena to {target} ({size:.1f} MB).\n"
            f"Put it on any static host. {env.NAME} names its server, which must have the "
            "host's address in ARENA_ORIGINS."
        )
