"""Whether the lists slow down as matches pile up: each page with 10,000 stored and with 100,000.

From the checkout: .venv/bin/python -m benchmarks.history
"""

import argparse
import multiprocessing
import os
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from typing import NamedTuple

import django
from django.core.management import call_command
from django.db import connection
from django.test import Client

from tests.support.plans import noting_queries, scanned_tables
from tests.support.server import SITE_VARIABLES
from tests.support.services import Postgres

SLOWEST_RATIO = 2

# In a site's own process: who opens each page, and its address.
pages: dict[str, tuple[Client, str]] = {}


class Cost(NamedTuple):
    queries: int
    scans: list[str]


def fill(matches: int, variables: dict[str, str]) -> list[str]:
    """Make this process a site with so many matches, and name its pages."""
    for name in SITE_VARIABLES:
        os.environ.pop(name, None)
    os.environ.update(variables, DJANGO_SETTINGS_MODULE="unoproject.settings", RATE_LIMITS="off")
    django.setup()
    from tests.support.archive import Archive  # noqa: PLC0415 (models need the settings)

    call_command("migrate", verbosity=0)
    call_command("collectstatic", verbosity=0, interactive=False)
    archive = Archive()
    archive.grow(matches)
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")  # As autovacuum would have by now.
    clients: dict[object, Client] = {}
    for name, (player, address) in archive.pages().items():
        if player not in clients:
            clients[player] = Client(headers={"Host": "localhost"})
            if player:
                clients[player].force_login(player)
        pages[name] = clients[player], address
    return list(pages)


def milliseconds(page: str) -> float:
    client, address = pages[page]
    began = time.perf_counter()
    response = client.get(address)
    assert response.status_code == 200, f"{address}: {response.status_code}"
    return 1000 * (time.perf_counter() - began)


def cost(page: str) -> Cost:
    milliseconds(page)
    with noting_queries() as queries:
        milliseconds(page)
    return Cost(len(queries), scanned_tables(queries))


def compare(page: str, sites: list[ProcessPoolExecutor], repeats: int) -> bool:
    """Print the page's row. The sites take turns, so that a busy machine slows both alike."""
    few, many = (site.submit(cost, page).result() for site in sites)
    turns = [[site.submit(milliseconds, page).result() for site in sites] for _ in range(repeats)]
    small, large = map(min, zip(*turns, strict=True))
    holds = large < SLOWEST_RATIO * small and many.queries == few.queries and not many.scans
    plan = f"scans {', '.join(many.scans)}" if many.scans else "indexed"
    cells = [page, f"{small:.1f}", f"{large:.1f}", f"{large / small:.2f}"]
    cells += [f"{few.queries}, {many.queries}", plan + ("" if holds else ", FAILS")]
    sys.stdout.write(f"| {' | '.join(cells)} |\n")
    return holds


def run(backend: str, sizes: list[int], repeats: int) -> bool:
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres()) if backend == "postgres" else None
        sites, filling = [], []
        for size in sizes:
            variables = {"DATA_DIR": stack.enter_context(tempfile.TemporaryDirectory())}
            if postgres:
                variables["DATABASE_URL"] = postgres.create_database()
            site = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
            sites.append(stack.enter_context(site))
            filling.append(site.submit(fill, size, variables))
        names, _same = (one.result() for one in filling)
        sys.stdout.write(
            f"\n| {backend} | {sizes[0]:,}, ms | {sizes[1]:,}, ms | Ratio | Queries | Plans |\n"
            "|---|--:|--:|--:|--:|---|\n"
        )
        verdicts = [compare(page, sites, repeats) for page in names]
    return all(verdicts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    backends = ["sqlite", "postgres"]
    parser.add_argument("--backends", nargs="+", choices=backends, default=backends)
    parser.add_argument("--matches", nargs=2, type=int, default=[10_000, 100_000])
    parser.add_argument("--repeats", type=int, default=9, help="the fastest of these counts")
    options = parser.parse_args()
    verdicts = [run(backend, options.matches, options.repeats) for backend in options.backends]
    sys.exit(0 if all(verdicts) else "Some pages grow slower with the matches stored.")


if __name__ == "__main__":
    main()
