"""Holding a page's scripted animations still, so that a test can look at any moment of them."""

import pytest

HOLD = """(() => {
  window.held = [];
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...given) {
    const animation = animate.apply(this, given);
    animation.pause();
    held.push(animation);
    return animation;
  };
})()"""
NEXT_FRAME = "() => new Promise(requestAnimationFrame)"
SEEK = """(ms) => held.filter((animation) => animation.playState === "paused")
  .forEach((animation) => (animation.currentTime = ms))"""
FINISH = "() => held.splice(0).forEach((animation) => animation.finish())"
DESCRIBE = """() => [...document.querySelectorAll(".sky > .flying")].map((card) => {
  const [path] = card.getAnimations();
  const { delay, duration } = path.effect.getTiming();
  const [start, end] = [delay, delay + duration - 0.01].map((ms) => {
    path.currentTime = ms;
    const { x, y, width, height } = card.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });
  path.currentTime = 0;
  return { start, end, delay, duration, turns: card.children.length > 1 };
})"""


def middle(locator):
    """Give or take a card's lift."""
    box = locator.bounding_box()
    return pytest.approx([box["x"] + box["width"] / 2, box["y"] + box["height"] / 2], abs=15)


class Flights:
    """From now on, and after a reload, whatever flies on the page waits at its start."""

    def __init__(self, page):
        self._page = page
        self.aloft = page.locator(".sky > *")
        page.add_init_script(HOLD)
        page.evaluate(HOLD)

    def cards(self):
        """Each flying card's `start` and `end`, `delay` and `duration`, and whether it `turns`."""
        self._page.evaluate(NEXT_FRAME)
        return self._page.evaluate(DESCRIBE)

    def seek(self, ms):
        self._page.evaluate(NEXT_FRAME)
        self._page.evaluate(SEEK, ms)

    def finish(self):
        self._page.evaluate(NEXT_FRAME)
        self._page.evaluate(FINISH)
        self.aloft.first.wait_for(state="detached")
