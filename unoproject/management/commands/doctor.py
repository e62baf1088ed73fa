import sys
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from rich.console import Console

from unoproject.doctor import loading, report, rounds
from unoproject.doctor.findings import Finding, Level
from unoproject.doctor.ports import Port
from unoproject.management.options import add_data_dir


class Command(BaseCommand):
    help = "Check the settings, the storage and the players' address, and say what to fix."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="0.0.0.0", help="as given to `serve`")
        parser.add_argument("--port", type=int, default=settings.PORT, help="as given to `serve`")
        add_data_dir(parser)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        if not 0 <= port <= 65535:
            raise CommandError("--port must be a whole number from 0 to 65535.")
        console = Console(
            no_color=options["no_color"] or None, force_terminal=options["force_color"] or None
        )
        everything: list[Finding] = []
        for subject, findings in rounds.examine(loading.site(), Port(host.strip("[]"), port)):
            report.show(console, subject, findings)
            everything += findings
        self.stdout.write(f"\n{report.summary(everything)}")
        if any(finding.level is Level.PROBLEM for finding in everything):
            sys.exit(1)
