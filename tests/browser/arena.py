"""What a person does on the arena's page."""

from base64 import b64encode
from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.browser.person import Person

# Software WebGL would starve the page of time, so the scene is drawn small and seldom.
LOW_QUALITY = "quality=low"
EMPTY_SCENE = "export class Scene { run() {} show() {} stop() {} }"
_NO_SCENE = {
    "responseCode": 200,
    "responseHeaders": [{"name": "Content-Type", "value": "text/javascript"}],
    "body": b64encode(EMPTY_SCENE.encode()).decode(),
}


def leave_out_the_scene(page):
    """It takes longer to build than most tests run. `page.route` would turn the cache off."""
    devtools = page.context.new_cdp_session(page)

    def answer(asked):
        with suppress(Error):  # The page has moved on meanwhile.
            devtools.send("Fetch.fulfillRequest", {"requestId": asked["requestId"], **_NO_SCENE})

    devtools.on("Fetch.requestPaused", answer)
    devtools.send("Fetch.enable", {"patterns": [{"urlPattern": "*/arena/scene/scene.*"}]})


class Fingers:
    """Several at once, which Playwright's own touch screen can't do."""

    def __init__(self, page):
        self._devtools = page.context.new_cdp_session(page)
        self._down = {}

    def put(self, finger, x, y):
        """Put a finger down, or slide one that is."""
        kind = "touchMove" if finger in self._down else "touchStart"
        self._down[finger] = {"id": finger, "x": x, "y": y}
        self._send(kind, self._down.values())

    def put_on(self, finger, target):
        box = target.bounding_box()
        self.put(finger, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def lift(self, finger):
        self._send("touchEnd", [self._down.pop(finger)])

    def cancel(self):
        self._down.clear()
        self._send("touchCancel", [])

    def _send(self, kind, points):
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [*points]})


class Fighter(Person):
    """Make one of a visitor: `Fighter.of(visit("Ada"))`."""

    def __init__(self, page, name, server, *, touch):
        super().__init__(page, name, server, touch=touch)
        self.form = page.locator(".join")
        self.hud = page.locator(".hud")
        self.health = page.locator(".health")
        self.leaders = page.locator(".leaderboard li .name-tag")
        self.death = page.locator("[data-overlay='death']")
        self.results = page.locator("[data-overlay='game-over']")
        self.dropped = page.locator("[data-banner='dropped']")
        self.solo_badge = page.locator(".solo-badge")

    @classmethod
    def of(cls, person, *, scene=False):
        if not scene:
            leave_out_the_scene(person.page)
        return cls(person.page, person.name, person.server, touch=person._touch)

    def come_to(self, address):
        self.page.goto(f"{address}{'&' if '?' in address else '?'}{LOW_QUALITY}")
        return self

    def wait_for(self, selector):
        """Sooner than a locator would, which after a few tries looks only twice a second."""
        self.page.wait_for_function("(it) => document.querySelector(it)", arg=selector, polling=25)

    def enter(self, address, hero="knight", *, watch=False):
        self.come_to(address)
        return self.send_form(hero, watch=watch)

    def send_form(self, hero="knight", *, watch=False):
        self.wait_for(".join")
        self.page.locator("#join-name").fill(self.name)
        self.page.locator(f"[name='hero'][value='{hero}']").check()
        self.tap(self.page.locator(f"[data-does='{'other' if watch else 'enter'}']"))
        self.wait_for(".hud")
        return self

    def expect_phase(self, phase):
        expect(self.hud).to_have_attribute("data-phase", phase)

    def pad(self, action):
        return self.page.locator(f".pad[data-action='{action}']")

    def dot(self, name=None):
        """A player on this page's map."""
        return self.page.locator(f".minimap [data-name='{name or self.name}']")

    def spot(self, name=None):
        return tuple(
            self.dot(name).evaluate("(dot) => [dot.cx, dot.cy].map((n) => n.baseVal.value)")
        )

    def wait_for_spot(self, holds, name=None):
        """`holds` is a condition on `x` and `z`, in JavaScript."""
        self.page.wait_for_function(
            f"""(dot) => {{
              const [x, z] = [dot.cx, dot.cy].map((n) => n.baseVal.value);
              return {holds};
            }}""",
            arg=self.dot(name).element_handle(),
            polling=25,
        )
