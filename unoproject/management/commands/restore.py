from argparse import ArgumentParser
from typing import IO, Any

from django.core.management import BaseCommand, CommandError

from unoproject.backups import database, files, restoring
from unoproject.management.options import add_data_dir

WHEN = "%Y-%m-%d %H:%M:%S UTC"


class Command(BaseCommand):
    help = "Make the site what it was in a backup, on either database. Stop its servers first."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("file", metavar="FILE", help="a file from `backup`, or - for standard input")
        add("--replace", action="store_true", help="replace a site, and keep a copy of it")
        add("--keep-key", action="store_true", help="keep this secret key, which logs everyone out")
        add("--check", action="store_true", help="only check that the file is whole and readable")
        add_data_dir(parser)

    def handle(self, *args: Any, file: str, check: bool, **options: Any) -> None:
        try:
            with database.in_use(), files.opened(file) as stream:
                if check:
                    self._check(stream)
                else:
                    self._restore(stream, replace=options["replace"], keep_key=options["keep_key"])
        except OSError as error:
            place = f" ({error.filename})" if error.filename else ""
            raise CommandError(f"Can't restore: {error.strerror}{place}.") from error

    def _check(self, stream: IO[bytes]) -> None:
        header = restoring.check(stream)
        self.stdout.write(f"The backup of {header.made_at:{WHEN}} is whole.")

    def _restore(self, stream: IO[bytes], *, replace: bool, keep_key: bool) -> None:
        header = restoring.restore(stream, replace=replace, keep_key=keep_key, tell=self._tell)
        self._tell(f"Restored the backup of {header.made_at:{WHEN}} to {database.name()}.")

    def _tell(self, news: str) -> None:
        self.stdout.write(news)
        self.stdout.flush()
