"""Closing a page, whatever it is in the middle of."""

from contextlib import suppress

from playwright.sync_api import Error

from tests.support import wait_until


def close_page(page):
    """`page.close()` can wait for ever: Chromium drops a request that meets a navigation.

    See https://crbug.com/536385539.
    """

    def ask_again():
        with suppress(Error):  # It has closed meanwhile.
            page.close(run_before_unload=True)
            page.wait_for_timeout(0)  # Playwright delivers events only during its own calls.
        return page.is_closed()

    wait_until(ask_again, "the page to close")
