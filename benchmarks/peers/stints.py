"""Playing on one server for a while, and what that cost it."""

import sys
import time
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from .contenders import Site
from .node import Driver

SEATS = 4
PAUSE_SECONDS = 2
FEW_TABLES = 10
"""Memory is counted from here, once the server has loaded what it loads only when first used."""


class Load(NamedTuple):
    site: Site
    driver: Driver
    is_endless: bool = False


class Stint(NamedTuple):
    cpu_ms: float
    moves_a_second: float
    p50_ms: float
    p99_ms: float
    view_bytes: float


def seat(load: Load, tables: int) -> int:
    """Bring it up to so many tables. Gives the bytes by which the server grew."""
    before = load.site.resident_bytes()
    load.driver.order("seat", count=tables, isEndless=load.is_endless)
    return load.site.resident_bytes() - before


def play(load: Load, seconds: float, pause: float = 0) -> Stint:
    began, cpu = time.monotonic(), load.site.cpu_seconds()
    tally = load.driver.order("play", seconds=seconds, pause=pause)
    took, cpu = time.monotonic() - began, load.site.cpu_seconds() - cpu
    if "Traceback" in load.site.server.output:
        sys.exit(load.site.server.output)
    latencies = tally["latencies"]
    return Stint(
        cpu_ms=1000 * cpu / len(latencies),
        moves_a_second=len(latencies) / took,
        p50_ms=percentile(latencies, 50),
        p99_ms=percentile(latencies, 99),
        view_bytes=fmean(tally["viewBytes"]),
    )


def percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[len(values) * percent // 100]


def say(progress: str) -> None:
    sys.stderr.write(f"{progress}\n")
