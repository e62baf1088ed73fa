"""`simulate GAME --bots A,B --games N`: measure bots and house rules."""

import json
import secrets
import sys
import time
from argparse import ArgumentParser
from concurrent.futures import BrokenExecutor
from functools import partial
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from game.engines.catalog import GAMES, find_game
from game.engines.core import Game, Refused, Rules, complete_rules, quoted
from game.engines.simulation import Stalled, Tally, confidence_interval, find_bot
from game.management.cores import Run, play_on_cores, usable_cores
from game.management.terminal import INTERRUPTED, read_rule_flags


class Command(BaseCommand):
    help = "Play single rounds between bots, rotating their seats. The last line is JSON."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", metavar="GAME", help=f"one of: {', '.join(GAMES)}")
        parser.add_argument("--bots", required=True, metavar="A,B", help="a bot for each seat")
        parser.add_argument("--games", required=True, type=int, metavar="N", help="rounds to play")
        parser.add_argument("--seed", metavar="S", help="repeats a run (default: a new one)")
        parser.add_argument("--preset", metavar="P", help="the rules to start from")
        parser.add_argument(
            "--rule", action="append", default=[], metavar="KEY=VALUE", help="may be repeated"
        )
        parser.add_argument(
            "--workers", type=int, metavar="N", help="the most cores to use (default: all)"
        )

    def handle(self, *args: str, **options: Any) -> None:
        games, levels = options["games"], options["bots"].split(",")
        seed = secrets.token_hex(4) if options["seed"] is None else str(options["seed"])
        workers = usable_cores() if options["workers"] is None else options["workers"]
        if games < 1:
            raise CommandError("--games must be 1 or more.")
        if workers < 1:
            raise CommandError("--workers must be 1 or more.")
        if not seed.isprintable():
            raise CommandError("--seed must be printable text.")
        try:
            game = find_game(options["game"])
            rules = chosen_rules(game, options["preset"], options["rule"])
            bots = [find_bot(game, level) for level in levels]
            game.check(rules, len(bots))
            began = time.perf_counter()
            run = Run(game.slug, dict(rules), levels, seed)
            tally = _play(run, games, min(workers, usable_cores()))
        except Refused as refusal:
            raise CommandError(str(refusal)) from refusal
        except (Stalled, BrokenExecutor) as stall:
            raise CommandError(f"{stall} The seed was {quoted(seed)}.") from stall
        except KeyboardInterrupt:
            raise CommandError("Stopped before the last round.", returncode=INTERRUPTED) from None
        seconds = round(time.perf_counter() - began, 3)

        self.stdout.write(f"{game.name} with seed {quoted(seed)}")
        for level, wins in zip(levels, tally.wins, strict=True):
            low, high = confidence_interval(wins, games)
            self.stdout.write(
                f"{level.strip():<10} won {wins} of {games} ({wins / games:.1%}), "
                f"95% confidence interval {low:.1%} to {high:.1%}"
            )
        summary = {"games": games, "wins": tally.wins, "moves": tally.moves, "seconds": seconds}
        self.stdout.write(json.dumps(summary))


def _play(run: Run, games: int, workers: int) -> Tally:
    columns = BarColumn(), MofNCompleteColumn(), "rounds", TimeRemainingColumn(), "left"
    console = Console(stderr=True)
    with Progress(
        *columns, console=console, transient=True, disable=not sys.stderr.isatty()
    ) as bar:
        task = bar.add_task("", total=games)
        return play_on_cores(run, games, workers, on_played=partial(bar.advance, task))


def chosen_rules(game: Game[Any], preset: str | None, changes: list[str]) -> Rules:
    given: dict[str, object] = {}
    if preset is not None:
        if (name := preset.strip().lower()) not in game.presets:
            known = ", ".join(game.presets)
            raise CommandError(f"There is no preset {quoted(preset)}. The presets are {known}.")
        given.update(game.presets[name].rules)
    return complete_rules(game.options, given | read_rule_flags(changes))
