"""`replay FILE…`: check match records against the rules."""

import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from game.engines.records import MAX_BYTES
from game.engines.replay import failure, replay


class Command(BaseCommand):
    help = "Play match records through the rules, and print one line of JSON for each file."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a JSON record")

    def handle(self, *args: str, **options: Any) -> None:
        all_ok = True
        for path in options["files"]:
            result = replay_file(path)
            self.stdout.write(json.dumps(result))
            all_ok &= result["ok"]
        if not all_ok:
            raise SystemExit(1)


def replay_file(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            # One byte past the limit shows that a file is too large, however large it is.
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        return failure(f"Can't read {path}: {error.strerror}.")
    return replay(data)
