"""Chromium, and the people who open the site in it."""

import shutil
from collections import defaultdict, namedtuple
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from tests.browser.closing import close_page
from tests.browser.person import Person
from tests.support import require
from tests.support.client import PATIENCE

SMALL_PHONE = (360, 640)
PHONE = (390, 844)
DESKTOP = (1280, 720)

# Loopback counts as a secure context, which would hide what plain http takes from a phone.
LAN_NAME = "party.local"

REPORT_VIOLATIONS = """document.addEventListener("securitypolicyviolation", (event) =>
  console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`))"""

Kind = namedtuple("Kind", "origin is_phone language")


@contextmanager
def chromium(*switches):
    """A browser in which no name but `LAN_NAME` resolves."""
    # The shell has no windows or toolbars to draw, and so takes half the time.
    program = shutil.which("chromium-headless-shell") or require("chromium")
    expect.set_options(timeout=PATIENCE * 1000)
    names = f"MAP {LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    usual = [f"--host-resolver-rules={names}", "--no-proxy-server", "--disable-gpu"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=[*usual, *switches])


class Visitors:
    """Call it for a person with a browser profile of their own.

    `faults` collects their console errors, CSP violations and requests to other origins.
    Profiles are wiped and used again, since loading the site into an empty cache takes longer
    than most tests. With `proxy`, an origin, they come through that and take any certificate.
    """

    def __init__(self, browser, server, proxy=None):
        self.faults = []
        self._browser, self._server, self._proxy = browser, server, proxy
        self._spare = defaultdict(list)
        self._in_use = []

    def __call__(self, name="Ada", size=DESKTOP, *, on_lan=False, language="en-US"):
        origin = self._proxy or f"http://{LAN_NAME if on_lan else '127.0.0.1'}:{self._server.port}"
        is_phone = min(size) < 600
        kind = Kind(origin, is_phone, language)
        profile = self._spare[kind].pop() if self._spare[kind] else self._new_profile(*kind)
        self._in_use.append((profile, kind))
        page = profile.new_page()
        page.set_viewport_size({"width": size[0], "height": size[1]})
        return Person(page, name, self._server, touch=is_phone)

    def dismiss(self):
        """Close everyone's pages, forget who they were, and hand over their faults."""
        while self._in_use:
            profile, kind = self._in_use.pop()
            _wipe(profile, kind.origin)
            self._spare[kind].append(profile)
        faults, self.faults = self.faults, []
        return faults

    def close(self):
        """As `dismiss`, but the profiles are not used again."""
        faults = self.dismiss()
        for profiles in self._spare.values():
            while profiles:
                profiles.pop().close()
        return faults

    def _new_profile(self, origin, is_phone, language):
        def check_origin(request):
            if urlsplit(request.url).netloc not in ("", urlsplit(origin).netloc):
                self.faults.append(f"request to {request.url}")

        def watch(page):
            page.on("framenavigated", check_origin)
            page.on("websocket", check_origin)

        def check_console(line):
            if line.type == "error":
                self.faults.append(f"{line.text} ({line.location['url']})")

        profile = self._browser.new_context(
            base_url=origin,
            is_mobile=is_phone,
            has_touch=is_phone,
            locale=language,
            ignore_https_errors=bool(self._proxy),
        )
        profile.set_default_timeout(PATIENCE * 1000)
        profile.add_init_script(REPORT_VIOLATIONS)
        profile.on("console", check_console)
        profile.on("weberror", lambda raised: self.faults.append(str(raised.error)))
        # Hearing of every request is slow. One for another host fails, by the CSP or by its name.
        profile.on("requestfailed", check_origin)
        profile.on("page", watch)
        return profile


def _wipe(profile, origin):
    pages = profile.pages or [profile.new_page()]
    storage = {"origin": origin, "storageTypes": "local_storage"}
    profile.new_cdp_session(pages[0]).send("Storage.clearDataForOrigin", storage)
    for page in pages:
        close_page(page)
    profile.clear_cookies()
