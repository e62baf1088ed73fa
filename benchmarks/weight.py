"""What an UNO table of ten takes from the network, on a first visit and on the next.

From the checkout: .venv/bin/python -m benchmarks.weight
"""

import sys
from collections import Counter
from contextlib import closing
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from tests.browser.chromium import PHONE, Visitors, chromium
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


def main() -> None:
    with Server(RATE_LIMITS="off") as server, chromium() as browser:
        host = Visitors(browser, server)("Ada", PHONE)
        with closing(Table(host, 10)) as table:
            table.start()
            for language in ("en-US", "zh-CN"):
                with closing(stranger_with_cookies(browser, host, language)) as profile:
                    for visit in ("first", "return"):
                        sizes = bytes_to_load(profile, host.page.url)
                        sys.stdout.write(f"{language}, {visit} visit: {summary(sizes)}\n")


if __name__ == "__main__":
    main()
