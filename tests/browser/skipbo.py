"""Skip-Bo moves, made through the page in each of the ways that a person can make them.

`move(person, "play s0 b2", "touch")` takes any legal move in the game's notation. It reads only
the page, so it works wherever the board is shown.
"""

from contextlib import contextmanager

from playwright.sync_api import expect

WAYS = ("tap", "mouse", "touch", "keys")

ANSWER_KEYS = {"up": "u", "down": "j", "end": "y", "back": "n"}
IS_ANSWERED = """version => document.querySelector(".question") ? "asked"
  : Number(document.querySelector(".room").dataset.version) > version"""
# The page takes a press that follows another in the same spot for half of a double tap.
WOULD_BE_SECOND = """async (element) => {
  const { wouldBeSecond } = await import("site/presses.js");
  const { x, y, width, height } = element.getBoundingClientRect();
  const press = () => ({ key: "", x: x + width / 2, y: y + height / 2, at: performance.now() });
  while (wouldBeSecond(press())) await new Promise(requestAnimationFrame);
}"""


def pile(person, place):
    """The full-size pile, which is a button."""
    return person.page.locator(f"button[data-pile='{place}']")


def slot(person, place):
    """The part of a pile that takes a drop."""
    return pile(person, place).locator(".slot")


def source(person, name):
    """A card in the hand by its code, or a pile by its place."""
    return pile(person, name) if _is_place(name) else person.card(name)


def strip(person, seat):
    return person.page.locator(f"[data-enlarge='{seat}']")


def answer_button(person, name):
    """`up`, `down`, `end` or `back`."""
    return person.page.locator(f".question [data-answer='{name}']")


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(person, target):
    """A tap of its own: never the second half of a double tap."""
    target.evaluate(WOULD_BE_SECOND)
    person.tap(target)


def uncover(person, place):
    """Close any other seat's enlarged piles, which lie over this seat's."""
    other = person.page.locator(f"[data-enlarged]:not([data-enlarged='{_owner(place)}'])")
    if _is_partners(person, place) and other.count():
        tap(person, other.locator("header > button").last)


def reveal(person, name):
    """`source`, after enlarging its seat if that is needed."""
    if name[0] in "ds":
        uncover(person, name)
        if not pile(person, name).count():
            tap(person, strip(person, _owner(name)))
    return source(person, name)


def move(person, written, way="tap"):
    """Make a legal move, answer what the page asks on the way, and wait for the new state."""
    version = person.version
    verb, *parts = written.split()
    if verb == "pass" and way == "keys":
        person.page.keyboard.press("p")
    elif verb == "pass":
        tap(person, person.page.locator("[data-action='pass']"))
    else:
        aim(person, *parts[:2], way)
    if person.page.wait_for_function(IS_ANSWERED, arg=version).json_value() == "asked":
        answer(person, "end" if verb == "discard" else parts[2], way)
        person.reach(version + 1)


def aim(person, origin, place, way="tap"):
    """Bring a card to a pile, whatever comes of it."""
    if way == "tap":
        tap(person, reveal(person, origin))
        tap(person, reveal(person, place))
    elif way == "keys":
        _strike(person, origin)
        _strike(person, place)
    else:
        uncover(person, place)
        with dragging(person, reveal(person, origin), way) as pointer:
            if not pile(person, place).count():
                pointer.move(*middle(strip(person, _owner(place))))
            x, y = middle(slot(person, place))
            for short in (10, 0):
                pointer.move(x - short, y)


def answer(person, name, way="tap"):
    if way == "keys":
        person.page.keyboard.press(ANSWER_KEYS[name])
    else:
        tap(person, answer_button(person, name))


class Mouse:
    def __init__(self, page, x, y):
        self._mouse = page.mouse
        self._mouse.move(x, y)
        self._mouse.down()

    def move(self, x, y):
        self._mouse.move(x, y)

    def lift(self):
        self._mouse.up()


class Finger:
    """Real touch events, which the browser is free to take for a scroll."""

    def __init__(self, page, x, y):
        self._session = page.context.new_cdp_session(page)
        self._send("touchStart", x, y)

    def move(self, x, y):
        self._send("touchMove", x, y)

    def tap_with_another(self, x, y):
        other = {"id": 1, "x": x, "y": y}
        self._dispatch("touchStart", self._point, other)
        self._dispatch("touchEnd", other)

    def lift(self):
        if self._point:
            self._dispatch("touchEnd")
        self._session.detach()

    def cancel(self):
        """The system takes the touch away, as for a call."""
        self._dispatch("touchCancel")
        self._point = None

    def _send(self, kind, x, y):
        self._point = {"id": 0, "x": x, "y": y}
        self._dispatch(kind, self._point)

    def _dispatch(self, kind, *points):
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


@contextmanager
def dragging(person, card, way):
    """Press on `card` with the "mouse" or by "touch", and let go at the end of the block."""
    pointer = {"mouse": Mouse, "touch": Finger}[way](person.page, *middle(card))
    yield pointer
    pointer.lift()


def _is_place(name):
    return name[0] in "bds"


def _is_partners(person, place):
    yours = person.page.locator(f"[data-zone='yours'] [data-pile='{place}']")
    return place[0] != "b" and not yours.count()


def _owner(place):
    return int(place[1])


def _strike(person, name):
    """Press the key for a card or a pile."""
    if not _is_place(name):
        codes = person.hand.evaluate_all("cards => cards.map((card) => card.dataset.card)")
        if (at := codes.index(name)) < 9:
            person.page.keyboard.press(str(at + 1))
        else:
            person.card(name).press("Enter")
        return
    if name[0] == "b":
        keys = "asdf"
    elif not _is_partners(person, name):
        keys = "0" if name[0] == "s" else "qwer"
    else:
        keys = "z" if name[0] == "s" else "xcvb"
        _show_partner(person, _owner(name))
    person.page.keyboard.press(keys[0 if name[0] == "s" else int(name[-1])])


def _show_partner(person, seat):
    enlarged = person.page.locator(f"[data-enlarged='{seat}']")
    for _ in range(4):
        if enlarged.count():
            break
        person.page.keyboard.press("m")
    expect(enlarged).to_be_visible()
