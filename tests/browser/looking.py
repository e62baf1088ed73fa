"""Holding a page still, and checking where its parts lie."""

from tests.browser.chromium import DESKTOP, PHONE, SMALL_PHONE

SIZES = [(360, 560), SMALL_PHONE, PHONE, (640, 300), DESKTOP]
# The parts that stick out of the screen, or lie over another one.
MISPLACED = """(parts) => {
  const boxes = parts.filter((part) => part.checkVisibility({ visibilityProperty: true }))
    .map((part) => [part.outerHTML.slice(0, 90), part.getBoundingClientRect()]);
  const overlap = (a, b) => a !== b && Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return boxes.filter(([, box]) => box.left < 0 || box.top < 0 || box.right > innerWidth
    || box.bottom > innerHeight || boxes.some(([, other]) => overlap(box, other)))
    .map(([markup]) => markup);
}"""


def misplaced(person, parts):
    """For each screen size at which any are."""
    found = {}
    for size in SIZES:
        person.resize(*size)
        found[size] = person.page.locator(parts).evaluate_all(MISPLACED)
    return {size: markup for size, markup in found.items() if markup}


def stop_timers(person):
    """Until the next load, what shows for a moment stays, and the page never loses patience."""
    person.page.evaluate("() => { window.setTimeout = () => 0; }")
