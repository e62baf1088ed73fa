"""Chromium, and the people who open the site in it."""

from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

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


@contextmanager
def chromium():
    """A browser in which no name but `LAN_NAME` resolves."""
    program = require("chromium")
    expect.set_options(timeout=PATIENCE * 1000)
    names = f"MAP {LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=program,
            args=[f"--host-resolver-rules={names}", "--no-proxy-server", "--disable-gpu"],
        )


class Visitors:
    """Call it for a person with a browser profile of their own.

    `faults` collects their console errors, CSP violations and requests to other origins.
    """

    def __init__(self, browser, server):
        self.faults = []
        self._browser, self._server = browser, server
        self._contexts = []

    def __call__(self, name="Ada", size=DESKTOP, *, on_lan=False, **options):
        address = f"{LAN_NAME if on_lan else '127.0.0.1'}:{self._server.port}"
        width, height = size
        is_phone = min(size) < 600
        context = self._browser.new_context(
            base_url=f"http://{address}",
            viewport={"width": width, "height": height},
            is_mobile=is_phone,
            has_touch=is_phone,
            **options,
        )
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE * 1000)
        self._watch(context, name, address)
        return Person(context.new_page(), name, self._server, touch=is_phone)

    def close(self):
        while self._contexts:
            self._contexts.pop().close()

    def _watch(self, context, name, address):
        def fault(text):
            self.faults.append(f"{name}: {text}")

        def check_origin(request):
            if urlsplit(request.url).netloc not in ("", address):
                fault(f"request to {request.url}")

        context.add_init_script(REPORT_VIOLATIONS)
        context.on("console", lambda line: line.type == "error" and fault(line.text))
        context.on("weberror", lambda raised: fault(raised.error))
        context.on("request", check_origin)
        context.on("page", lambda page: page.on("websocket", check_origin))
