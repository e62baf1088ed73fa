"""Runs every check at once, so that several things being down takes no longer than one."""

import time
from collections.abc import Iterator
from threading import Thread

from . import databases, folders, notices, ports, reach, variables
from .findings import Finding, Findings, problem, reason
from .loading import Site

# Each check has shorter limits of its own, but a name lookup or a frozen server has none.
PATIENCE_SECONDS = 15


def examine(site: Site, port: ports.Port) -> Iterator[tuple[str, list[Finding]]]:
    """Each subject with its findings, in order, as soon as they are in."""
    port.obstacle  # noqa: B018 (two trials of the port at once could find each other)
    checks = {
        "Settings": variables.examine(site),
        "Data folder": folders.examine(site),
        "Database": databases.examine(site),
        "Redis": notices.examine(site),
        "Port": ports.examine(port),
        "Players' address": reach.examine(site, port),
    }
    found: dict[str, list[Finding]] = {subject: [] for subject in checks}
    # Daemons, so that one that hangs doesn't keep the command from ending.
    threads = {
        subject: Thread(target=_collect, args=(check, found[subject]), daemon=True)
        for subject, check in checks.items()
    }
    deadline = time.monotonic() + PATIENCE_SECONDS
    for thread in threads.values():
        thread.start()
    for subject, thread in threads.items():
        thread.join(max(0, deadline - time.monotonic()))
        hung = problem(
            f"No answer in {PATIENCE_SECONDS} seconds.",
            "Check that it is running and not overloaded, and that its name can be looked up.",
        )
        yield subject, found[subject] + ([hung] if thread.is_alive() else [])


def _collect(check: Findings, found: list[Finding]) -> None:
    try:
        found.extend(check)
    except Exception as error:
        # A check that breaks must not pass for one that found nothing.
        fact = f"The check failed with {type(error).__name__}: {reason(error)}."
        found.append(problem(fact, "Put right any other problem, then run this again."))
