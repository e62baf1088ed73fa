"""A person with a keyboard and a screen reader."""

import time

from playwright.sync_api import expect

LISTEN = """window.heard = { polite: [], assertive: [] };
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    const manner = target.dataset?.voice;
    if (manner) heard[manner].push(...[...addedNodes].map((line) => line.textContent));
  }
}).observe(document, { childList: true, subtree: true })"""

HAS_HEARD = "counts => Object.entries(counts).every(([manner, n]) => heard[manner].length >= n)"
TAKE_HEARD = "() => ({ polite: heard.polite.splice(0), assertive: heard.assertive.splice(0) })"

MOST_TABS = 80


def strike_twice(person, key, text):
    """At one moment by their own clock, however long the machine takes over them."""
    session = person.page.context.new_cdp_session(person.page)
    stroke = {"key": key, "text": text, "timestamp": time.time()}
    for kind in ("keyDown", "keyUp") * 2:
        session.send("Input.dispatchKeyEvent", stroke | {"type": kind})


class Keys:
    """Make it before the person's page loads."""

    def __init__(self, person):
        self.page = person.page
        self.page.add_init_script(LISTEN)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def tab_to(self, target):
        target.wait_for()
        for _ in range(MOST_TABS):
            if target.evaluate("target => target === document.activeElement"):
                return
            self.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    def expect_on(self, name):
        """The focus is on what a screen reader calls this."""
        expect(self.page.locator(":focus")).to_have_accessible_name(name)

    def hear(self, *polite, urgent=()):
        """Exactly this has been said since the last call."""
        expected = {"polite": list(polite), "assertive": list(urgent)}
        counts = {manner: len(lines) for manner, lines in expected.items()}
        self.page.wait_for_function(HAS_HEARD, arg=counts)
        assert self.page.evaluate(TAKE_HEARD) == expected

    def skip_to(self, last_words):
        """Forget all that was said, once these polite words are among it."""
        self.page.wait_for_function("words => heard.polite.includes(words)", arg=last_words)
        self.page.evaluate(TAKE_HEARD)

    def catch_up(self):
        """Forget what was said while a position was set up."""
        self.page.evaluate("async () => (await import('site/voice.js')).say('Caught up.')")
        self.skip_to("Caught up.")
