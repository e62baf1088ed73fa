"""`loadtest URL --game G --rooms N --seconds S`: measure a running server with real games."""

import asyncio
import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from game.engines.catalog import CATALOG
from game.engines.core import Refused
from game.management.terminal import INTERRUPTED, read_rule_flags
from unoproject.loadtest import report
from unoproject.loadtest.display import progress_shown
from unoproject.loadtest.figures import Figures
from unoproject.loadtest.plan import PAUSE, TABLE_OF, Plan
from unoproject.loadtest.problems import Problem
from unoproject.loadtest.run import run


class Command(BaseCommand):
    help = "Play real games against a running server, and time them. The last line is JSON."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("url", metavar="URL", help="the site, such as http://localhost:8000")
        add("--game", required=True, metavar="G", help=f"one of: {', '.join(CATALOG)}")
        add("--rooms", required=True, type=int, metavar="N", help="rooms that play at once")
        add("--seconds", required=True, type=float, metavar="S", help="not counting the seating")
        add(
            "--players",
            type=int,
            metavar="N",
            help=f"in each room (default: {TABLE_OF} at a card table, and a full arena)",
        )
        add(
            "--pause",
            type=float,
            default=PAUSE,
            metavar="S",
            help="seconds between a card table's moves; 0 is flat out (default: %(default)s)",
        )
        add("--rule", action="append", default=[], metavar="KEY=VALUE", help="may be repeated")

    def handle(self, *args: str, **options: Any) -> None:
        asked = {name: options[name] for name in ("game", "rooms", "seconds", "players", "pause")}
        try:
            self._measure(Plan.of(options["url"], rules=read_rule_flags(options["rule"]), **asked))
        except (Problem, Refused) as problem:
            raise CommandError(str(problem)) from problem

    def _measure(self, plan: Plan) -> None:
        figures = Figures()
        try:
            # The first Ctrl-C cancels the run, which leaves its rooms. A second doesn't wait.
            asyncio.run(_run_in_view(plan, figures))
        except KeyboardInterrupt:
            self._report(plan, figures)
            raise CommandError("Stopped early.", returncode=INTERRUPTED) from None
        self._report(plan, figures)
        if complaint := report.complaint(figures):
            raise CommandError(complaint)

    def _report(self, plan: Plan, figures: Figures) -> None:
        for line in report.in_words(plan, figures):
            self.stdout.write(line)
        self.stdout.write(json.dumps(report.summary(plan, figures)))


async def _run_in_view(plan: Plan, figures: Figures) -> None:
    async with progress_shown(plan, figures):
        await run(plan, figures)
