from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from unoproject.backups import database, files, keys, snapshot
from unoproject.management.options import add_data_dir


class Command(BaseCommand):
    help = "Write the database and the secret key to one file. The site may be serving."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file",
            metavar="FILE",
            nargs="?",
            default=".",
            help="a new file, a folder to put a dated one in, or - for standard output "
            "(default: this folder)",
        )
        add_data_dir(parser)

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        with database.in_use():
            try:
                if file == files.STANDARD_STREAM:
                    with files.standard_output() as stream:
                        snapshot.write(stream)
                else:
                    self._write_to(file)
            except OSError as error:
                place = "standard output" if file == files.STANDARD_STREAM else file
                raise CommandError(f"Can't write to {place}: {error.strerror}.") from error
            self._warn_of_another_key()

    def _write_to(self, name: str) -> None:
        path = Path(name).expanduser()
        if path.is_dir() or name.endswith("/"):
            path = files.dated(path, "game-night")
        with files.created(path) as stream:
            rows = snapshot.write(stream)
        self.stdout.write(f"Backed up {rows:,} rows to {path} ({path.stat().st_size:,} bytes).")

    def _warn_of_another_key(self) -> None:
        """On Postgres, the wrong data folder gives the right rows and a key that opens nothing."""
        if "django_session" not in connection.introspection.table_names():
            return
        with connection.cursor() as cursor:
            cursor.execute(keys.NEWEST_SESSION)
            newest = cursor.fetchone()
        if newest and not keys.has_signed(settings.SECRET_KEY, newest[0]):
            self.stderr.write(
                "Warning: the newest login was signed with another secret key than this backup's. "
                "Give this command the same SECRET_KEY and --data-dir as the server, or guests "
                "won't get back in after a restore."
            )
