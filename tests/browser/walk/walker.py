"""The steps that legs are made of. Each gives back the name of the stop that it reaches."""

from contextlib import ExitStack, closing, contextmanager

from playwright.sync_api import expect

from tests.browser.line import Line

HASTE = 100


class Walker:
    """Ada on her page. It selects by attribute, so it works in any language."""

    def __init__(self, visit, size, language):
        self.ada = visit("Ada", size, language=language)
        self.page, self.server, self.language = self.ada.page, self.ada.server, language
        # Stops are looked at when still, and drawing the motion between them is most of the cost.
        browser = self.page.context.new_cdp_session(self.page)
        browser.send("Animation.enable")
        browser.send("Animation.setPlaybackRate", {"playbackRate": HASTE})
        self.line = Line(self.page)
        self.sockets = ExitStack()
        self.dialogs_seen = set()
        self._faults = visit.faults

    def go(self, address, name):
        self.page.goto(address)
        return name

    def see(self, selector, name):
        expect(self.page.locator(selector)).to_be_visible()
        return name

    def tap(self, selector):
        self.ada.tap(self.page.locator(selector))

    def submit(self, name, /, **fields):
        for key, value in fields.items():
            for field in self.page.locator(f"main [name='{key}']").all():
                field.fill(value)
        with self.page.expect_navigation():
            self.tap("main form [type='submit'] >> nth=0")
        if "errors" in name:
            self.see(".errorlist:visible >> nth=0", name)
        return name

    def open(self, name):
        self.tap(".bar [data-opens='menu']" if name != "chat" else ".bar [data-opens='chat']")
        if name not in ("menu", "chat"):
            self.tap(f"dialog [data-opens='{name}']")
        self.see(f"[data-dialog='{name}']", name)

    def close(self):
        self.page.keyboard.press("Escape")
        expect(self.page.locator("[data-dialog]")).to_have_count(0)

    def dialog(self, name, loaded="h2"):
        self.open(name)
        yield self.see(f"dialog {loaded} >> nth=0", name)
        self.close()

    def keep(self, sockets):
        return [self.sockets.enter_context(closing(socket)) for socket in sockets]

    @contextmanager
    def refused(self):
        """The console reports a page's own 4xx status, which here is meant."""
        yield
        self._faults[:] = [fault for fault in self._faults if "status of 4" not in fault]

    def unfold(self):
        self.page.locator("details").evaluate_all("all => all.forEach((it) => it.open = true)")
