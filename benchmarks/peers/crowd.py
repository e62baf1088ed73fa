"""One process of ours with a thousand tables, then with open lobby pages as well."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from typing import NamedTuple

import httpx

from .cards import TABLES, WARM_UP_SECONDS
from .contenders import CONTENDERS
from .node import driving
from .stints import FEW_TABLES, PAUSE_SECONDS, SEATS, Load, Stint, percentile, play, say, seat

OPEN_PAGES, POLL_SECONDS = 60, 3
POLLS_TO_A_VISIT = 10


class Crowd(NamedTuple):
    tables: int
    few: Stint
    many: Stint
    with_lobby: Stint
    socket_kb: float
    join_ms: float
    poll_ms: tuple[float, float]
    home_ms: tuple[float, float]


def gather(key: str, tables: int, seconds: float) -> Crowd:
    contender = CONTENDERS[key]
    with contender.running() as site, driving(contender.client, site.server.url) as driver:
        load = Load(site, driver)
        say(f"Seating {tables} tables: {contender.label}")
        seat(load, FEW_TABLES)
        play(load, 1)
        lean, sockets = site.resident_bytes(), SEATS * (tables - FEW_TABLES)
        seat(load, TABLES)
        few = _settled(load, seconds)
        cpu = site.cpu_seconds()
        seat(load, tables)
        join_ms = 1000 * (site.cpu_seconds() - cpu) / (SEATS * (tables - TABLES))
        many = _settled(load, seconds, tables // TABLES)
        socket_kb = (site.resident_bytes() - lean) / 1000 / sockets
        with ThreadPoolExecutor() as threads:
            browsing = threads.submit(_browse, site.server.url, seconds)
            with_lobby = play(load, seconds, PAUSE_SECONDS)
        return Crowd(tables, few, many, with_lobby, socket_kb, join_ms, *browsing.result())


def _settled(load: Load, seconds: float, hundreds: int = 1) -> Stint:
    """Tables that were all just dealt would end no round while they are measured."""
    play(load, WARM_UP_SECONDS * hundreds)
    return play(load, seconds, PAUSE_SECONDS)


def _browse(url: str, seconds: float) -> list[tuple[float, float]]:
    """p50 and p99 of the open pages' polls, and of newcomers' visits to the home page."""
    took: dict[str, list[float]] = {"/rooms": [], "/": []}
    pause, shown = POLL_SECONDS / OPEN_PAGES, ""
    with httpx.Client(base_url=url, trust_env=False) as browser:
        began = time.monotonic()
        for asked in count():
            if asked * pause > seconds:
                break
            time.sleep(max(began + asked * pause - time.monotonic(), 0))
            path = "/rooms" if asked % POLLS_TO_A_VISIT else "/"
            page = browser.get(path, params={"shown": shown}).raise_for_status()
            took[path].append(1000 * page.elapsed.total_seconds())
            shown = next(iter(re.findall(r'name="shown" value="(\w+)"', page.text)), shown)
    return [(percentile(times, 50), percentile(times, 99)) for times in took.values()]
