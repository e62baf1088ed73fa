"""What each card game's fullest table and the arena take from the network, on two visits.

From the checkout: .venv/bin/python -m benchmarks.weight
"""

import sys
from collections import Counter
from contextlib import closing
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from playwright.sync_api import Browser

from game.engines.catalog import GAMES
from tests.browser.arena import LOW_QUALITY
from tests.browser.chromium import PHONE, Visitors, chromium
from tests.browser.person import Person
from tests.browser.tables import Table
from tests.browser.traffic import bytes_to_load, stranger_with_cookies
from tests.support.server import Server


def summary(sizes: dict[str, int]) -> str:
    kinds = Counter[str]()
    for address, size in sizes.items():
        kinds[PurePosixPath(urlsplit(address).path).suffix or "page"] += size
    parts = ", ".join(f"{kind} {size / 1000:.1f}" for kind, size in (+kinds).most_common())
    fetched = sum(size > 0 for size in sizes.values())
    return f"{kinds.total() / 1000:.1f} kB, requests: {fetched} ({parts})"


def weigh(browser: Browser, host: Person, name: str) -> None:
    for language in ("en-US", "zh-CN"):
        with closing(stranger_with_cookies(browser, host, language)) as profile:
            for visit in ("first", "return"):
                sizes = bytes_to_load(profile, host.page.url)
                sys.stdout.write(f"{name}, {language}, {visit} visit: {summary(sizes)}\n")


def weigh_arena(browser: Browser, server: Server) -> None:
    """Up to the join form with the arena drawn behind it, which is all that playing needs."""
    for language in ("en-US", "zh-CN"):
        with closing(browser.new_context(locale=language)) as profile:
            for visit in ("first", "return"):
                sizes = bytes_to_load(profile, f"{server.url}/arena/?{LOW_QUALITY}", ".join")
                sys.stdout.write(f"Arena, {language}, {visit} visit: {summary(sizes)}\n")


def main() -> None:
    with Server(RATE_LIMITS="off") as server, chromium() as browser:
        visit = Visitors(browser, server)
        for slug, game in GAMES.items():
            host = visit("Ada", PHONE)
            with closing(Table(host, game.max_seats, game=slug)) as table:
                table.start()
                weigh(browser, host, game.name)
            host.page.goto(f"/local/{slug}")
            host.tap("Start")
            host.reach(0)
            weigh(browser, host, f"{game.name} on one device")
        weigh_arena(browser, server)


if __name__ == "__main__":
    main()
