"""Time taps on a crowded UNO table: from lifting the finger to the frame that shows the response.

Run it from the repository's root: python -m benchmarks.tap --taps 10

Each press lasts 80 ms. The frame's time is the one at which Chromium presented it. A move is
timed twice: to the card setting off, and to the confirmed table, which includes the trip to a
server on this machine.
"""

import argparse
import math
import statistics
import sys
import time
from collections import defaultdict
from contextlib import closing

from playwright.sync_api import Page

from tests.browser import uno
from tests.browser.chromium import DESKTOP, PHONE, Visitors, chromium
from tests.browser.person import Person
from tests.browser.tables import Table
from tests.support.server import Server

SCREENS = {"phone": PHONE, "desktop": DESKTOP}
SLOWDOWN = 4
TARGET_MS = 100
HOLD_MS = 80

# What is tapped, what is on the page once it has responded, and once the server has confirmed it.
TAPS = {
    "select": ("[data-card='R6']", "[data-card='R6'][aria-pressed='true']"),
    "play": ("[data-card='R6']", ".sent", "[data-top='R6']"),
    "open picker": ("[data-card='W']", ".color-picker"),
    "pick color": ("[data-color='blue']", ".sent", "[data-top='W']"),
    "draw": ("[data-action='draw']", ".drawing", "[data-card='Y1']"),
    "menu": (".bar .icon-button", "[data-dialog]"),
}
TURNS = [("select", "play"), ("open picker", "pick color"), ("draw", "menu")]

# Waited out, not cut short as the tests do, so that each tap meets an idle page.
MOTION_ENDED = """async () => {
  await new Promise(requestAnimationFrame);
  await Promise.allSettled(document.getAnimations().map((motion) => motion.finished));
}"""

# Element Timing tells when a new piece of text reached the screen, so a dot is added to the page
# along with the response.
WATCH = """(responses) => {
  let lifted;
  addEventListener("pointerup", (event) => (lifted = event.timeStamp), { once: true });
  window.responded = Promise.all(responses.map((response) => new Promise((resolve) => {
    const dot = Object.assign(document.createElement("p"), { textContent: "." });
    dot.setAttribute("elementtiming", response);
    dot.style.cssText = "position: fixed; top: 0; z-index: 99; pointer-events: none";
    new MutationObserver((_, changes) => {
      if (!document.querySelector(response)) return;
      changes.disconnect();
      document.body.append(dot);
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
    new PerformanceObserver((entries, paints) => {
      const paint = entries.getEntries().find(({ element }) => element === dot);
      if (!paint) return;
      paints.disconnect();
      dot.remove();
      resolve(paint.renderTime - lifted);
    }).observe({ type: "element" });
  })));
}"""


def press(page: Page, x: float, y: float, *, touch: bool) -> None:
    """Playwright's own tap lifts the finger in the instant that it lands, as no hand does."""
    if not touch:
        page.mouse.click(x, y, delay=HOLD_MS)
        return
    screen = page.context.new_cdp_session(page)
    screen.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    time.sleep(HOLD_MS / 1000)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def time_tap(person: Person, name: str, *, touch: bool) -> dict[str, float]:
    target, *responses = TAPS[name]
    page = person.page
    page.evaluate(MOTION_ENDED)
    box = page.locator(target).first.bounding_box()
    point = (box["x"] + 20, box["y"] + box["height"] / 2)
    page.evaluate(WATCH, responses)
    press(page, *point, touch=touch)
    time.sleep(0.5)  # Asking for the times is work for the page too.
    times = page.evaluate("() => window.responded")
    return dict(zip((name, f"{name}, confirmed"), times, strict=False))


def time_turns(table: Table, times: int, *, touch: bool) -> dict[str, list[float]]:
    timings = defaultdict(list)
    for _ in range(times):
        for turn in TURNS:
            table.arrange(**uno.CROWDED)
            for name in turn:
                for row, ms in time_tap(table.host, name, touch=touch).items():
                    timings[row].append(ms)
        table.host.close_dialog()
    return timings


def summary(timings: list[float]) -> list[float]:
    """The median, the 95th percentile and the slowest."""
    ranked = sorted(timings)
    return [statistics.median(ranked), ranked[math.ceil(0.95 * len(ranked)) - 1], ranked[-1]]


def report(visit: Visitors, screen: str, times: int) -> None:
    person, touch = visit("Ada", SCREENS[screen]), screen == "phone"
    with closing(Table(person, len(uno.CROWDED["hands"]))) as table:
        table.start()
        plain = time_turns(table, times, touch=touch)
        devtools = person.page.context.new_cdp_session(person.page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        slowed = time_turns(table, times, touch=touch)
    person.page.close()
    for name in slowed:
        figures = "".join(f"{ms:8.0f}" for ms in summary(slowed[name]) + summary(plain[name]))
        sys.stdout.write(f"{screen:9}{name:22}{figures}\n")
    sys.stdout.flush()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=10, help="of each kind, at each speed")
    parser.add_argument("--screen", choices=SCREENS, help="only this one")
    given = parser.parse_args()
    columns = "".join(f"{title:>8}" for title in ("median", "p95", "max") * 2)
    speeds = f"{f'CPU {SLOWDOWN}x slower':>24}{'full speed':>24}"
    sys.stdout.write(f"{f'ms; target {TARGET_MS}':31}{speeds}\n{'':31}{columns}\n")
    with Server(RATE_LIMITS="off") as server, chromium() as browser:
        visit = Visitors(browser, server)
        for screen in [given.screen] if given.screen else SCREENS:
            report(visit, screen, given.taps)


if __name__ == "__main__":
    main()
