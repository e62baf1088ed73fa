"""Measure our server beside boardgame.io, Colyseus and a bare relay, in one run on loopback.

Run it from the repository's root, on Linux with Node 22 or later, Postgres and Redis installed:
python -m benchmarks.peers
"""

import argparse
import platform
import sys
from collections.abc import Iterable
from pathlib import Path

from unoproject import open_files

from . import arenas, cards, chart, crowd, node, report
from .contenders import CONTENDERS

PARTS = ("cards", "crowd", "arenas")
MOST_OPEN_FILES = 1 << 20


def main() -> None:
    given = _arguments()
    open_files.allow_up_to(MOST_OPEN_FILES)
    _print([f"Python {platform.python_version()}, Node {node.install()}"])
    seconds = given.turns * given.seconds
    if "cards" in given.parts:
        standings = cards.compare(given.servers, given.turns, given.seconds)
        _print(report.on_cards(standings))
        if given.chart:
            given.chart.write_text(chart.draw(standings), encoding="utf-8")
    if "crowd" in given.parts:
        _print(report.on_crowd(given.crowded, crowd.gather(given.crowded, given.tables, seconds)))
    if "arenas" in given.parts:
        _print(report.on_arenas(arenas.compare(seconds)))


def _arguments() -> argparse.Namespace:
    ours = [key for key, contender in CONTENDERS.items() if contender.is_ours]
    parser = argparse.ArgumentParser("python -m benchmarks.peers", description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--servers", nargs="+", choices=CONTENDERS, default=list(CONTENDERS))
    parser.add_argument("--turns", type=int, default=15, help="that each server takes, flat out")
    parser.add_argument("--seconds", type=float, default=2, help="in a turn")
    parser.add_argument("--crowded", choices=ours, default=ours[0], help="who holds the crowd")
    parser.add_argument("--tables", type=int, default=1000, help="in the crowd")
    parser.add_argument("--chart", type=Path, help="an SVG file to write")
    given = parser.parse_args()
    if given.turns < 1 or given.seconds < 1 or given.tables <= cards.TABLES:
        parser.error(f"It takes 1 turn of 1 second at the least, and over {cards.TABLES} tables.")
    return given


def _print(paragraphs: Iterable[str]) -> None:
    sys.stdout.writelines(f"{paragraph}\n\n" for paragraph in paragraphs)
    sys.stdout.flush()


main()
