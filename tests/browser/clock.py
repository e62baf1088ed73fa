"""Stopping a page's timers, so that what lasts a moment can be looked at."""

from contextlib import contextmanager

LEEWAY_SECONDS = 3


@contextmanager
def stopped_clock(page):
    """The clock is the profile's, which later tests use again, so it always runs on afterward."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + LEEWAY_SECONDS)
    try:
        yield
    finally:
        page.clock.resume()
