"""The TV view, following a room that programs play in."""

from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from tests.browser import skipbo_positions
from tests.browser.line import Line
from tests.browser.tables import NAMES
from tests.support.client import Guest, start
from tests.support.positions import set_position

FULL_HD = (1920, 1080)
HANDS = ["RD R1", "G1 G2 G3 G4 G5 G6 G7 G8 G9 B1 B2 B3", *(f"Y{number}" for number in range(1, 9))]
WAKE_LOCK = """Object.defineProperty(navigator, "wakeLock", {
  value: { request: async (kind) => { window.awake = kind; } },
})"""
HOLD_KNOCK = "() => { window.setInterval = (run) => { window.knock = run; return 1; }; }"

FAULTS = """() => {
  for (const motion of document.getAnimations()) motion.cancel();
  const scale = innerHeight / 1080;
  const box = (element) => element.getBoundingClientRect();
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((one) =>
      one.checkVisibility({ visibilityProperty: true }) && !one.closest(".visually-hidden"));
  const faults = [];
  for (const element of shown(".tv :not(svg *)")) {
    const speaks = [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    if (speaks && parseFloat(getComputedStyle(element).fontSize) < 32 * scale - 0.01) {
      faults.push(`small: ${element.textContent.trim()}`);
    }
    if (!speaks && !element.matches("img, .face, .tv-panel")) continue;
    const { left, right, top, bottom } = box(element);
    const across = Math.min(left, innerWidth - right) + 1 < 0.05 * innerWidth;
    const down = Math.min(top, innerHeight - bottom) + 1 < 0.05 * innerHeight;
    if (across || down) faults.push(`in the margin: ${element.className}`);
  }
  const parts = shown(
    ".portrait, .seat-name, .pile, .facts, .tv-invite > *, .tv-status, .tv-panel");
  for (const [at, one] of parts.entries()) {
    for (const other of parts.slice(at + 1)) {
      if (one.closest(".seat")?.contains(other)) continue;
      const [a, b] = [box(one), box(other)];
      const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (width > 1 && height > 1) faults.push(`${one.className} meets ${other.className}`);
    }
  }
  for (const list of shown(".tv-standings")) {
    if (list.scrollHeight > list.clientHeight + 1) faults.push("the scores spill");
  }
  for (const pile of shown("[data-top]")) {
    if (box(pile).height < 300 * scale) faults.push("small top card");
  }
  return faults;
}"""


@pytest.fixture
def players(server):
    """Seats programs in a new room, and gives their sockets."""
    with ExitStack() as sockets:

        def seat(count, **settings):
            guests = [Guest(server, name) for name in ("Ada", *NAMES)[:count]]
            code = guests[0].create_room(**settings)
            return [sockets.enter_context(closing(guest.join(code))) for guest in guests]

        yield seat


def expect_readable(tv, *other_sizes):
    for width, height in (*other_sizes, FULL_HD):
        tv.page.set_viewport_size({"width": width, "height": height})
        assert tv.page.evaluate(FAULTS) == [], (width, height)


def test_a_full_teaching_table_is_readable_and_shows_no_hand(visit, players):
    sockets = players(10, teaching=True, turn_seconds=60, rules={"stacking": "same"})
    ada, bo = sockets[:2]
    tv = visit("TV", FULL_HD)
    line = Line(tv.page)
    tv.page.goto(f"/r/{ada.code}/tv")
    expect(tv.seat_names).to_have_count(10)
    expect(tv.page.locator(".tv-rules")).to_contain_text("Stacking")
    expect(tv.page.locator(".tv-rules")).to_contain_text("Teaching mode")
    expect_readable(tv)

    start(sockets)
    set_position(sockets, hands=HANDS, discard="R5", draw="R7 R8 R9")
    ada.move("play RD uno")
    bo.do("react", reaction="wow")
    expect(tv.seat(1).locator("[data-reaction=wow]")).to_be_attached()
    expect(tv.status).to_contain_text("Bo faces +2")
    expect(tv.page.locator(".tv-latest")).to_contain_text("Ada played Red +2.")
    expect(tv.page.locator(".tv-timer")).to_be_attached()
    expect(tv.page.locator("[data-code]")).to_have_text(ada.code)
    expect_readable(tv, (960, 540), (1280, 720))

    views = [frame["view"] for frame in line.received if frame["type"] == "state"]
    assert views
    assert not [view for view in views if view["hand"] or "hands" in view]
    assert {request["type"] for request in line.sent} <= {"ping", "sync", "log"}

    set_position(sockets, hands=["R1", *HANDS[1:]], discard="R5")
    ada.move("play R1")
    expect(tv.sheet.get_by_role("heading")).to_have_text("Ada wins the round!")
    expect(tv.sheet.get_by_role("listitem").filter(has_text="Bo")).to_contain_text("51 points")
    expect_readable(tv)


def test_eight_skipbo_seats_are_readable_with_all_their_piles(visit, players):
    sockets = players(8, game="skipbo", teaching=True, rules=skipbo_positions.RULES)
    ada = start(sockets)[0]
    set_position(sockets, **skipbo_positions.crowded(8))
    tv = visit("TV", FULL_HD)
    tv.page.goto(f"/r/{ada.code}/tv")
    expect(tv.page.locator(".spot [data-pile]")).to_have_count(40)
    expect(tv.page.locator("[data-pile='s0'] .stock-count")).to_have_text("10")
    expect(tv.page.locator("[data-open-hand]")).to_have_count(0)
    expect_readable(tv, (1280, 720))

    set_position(sockets, hands=["2"] * 8, stocks=["1", "3 3", "4", "5", "", "6", "7", "8"], turn=0)
    ada.move("play s0 b0")
    expect(tv.sheet.get_by_role("listitem").filter(has_text="Bo")).to_contain_text("2 cards left")
    expect_readable(tv)


@pytest.mark.parametrize(
    ("game", "position"),
    [
        ("uno", {"hands": ["R1 R2 R3", "G1", "B1 B2"], "discard": "R5"}),
        ("skipbo", {"hands": ["5"] * 3, "stocks": ["7 7 7", "8", "9 9"], "turn": 0}),
    ],
)
def test_a_match_of_one_round_is_ranked_by_the_cards_left(visit, players, game, position):
    sockets = start(players(3, game=game, rules={"target": 0}))
    set_position(sockets, **position)
    tv = visit("TV", FULL_HD)
    tv.page.goto(f"/r/{sockets[0].code}/tv")
    rows = tv.page.get_by_role("list", name="Cards left").get_by_role("listitem")
    expect(rows).to_have_text(["Bo 1", f"{NAMES[1]} 2", "Ada 3"])
    expect_readable(tv)


def test_a_tv_stays_awake_and_tells_of_a_pause_a_lost_line_and_a_locked_door(visit, players):
    ada, _bo = sockets = players(2)
    start(sockets)
    tv = visit("TV", FULL_HD)
    tv.page.add_init_script(WAKE_LOCK)
    line = Line(tv.page)
    tv.page.goto(f"/r/{ada.code}/tv")
    expect(tv.seat_names).to_have_text(["Ada", "Bo"])
    assert tv.page.evaluate("() => window.awake") == "screen"
    expect_readable(tv, (3840, 2160))

    ada.do("pause")
    expect(tv.status).to_have_text("Ada paused the game")

    line.refuse_with = 4503
    line.cut()
    expect(tv.page.get_by_role("alert")).to_have_text("Reconnecting…")
    line.refuse_with = None
    tv.page.evaluate("() => dispatchEvent(new Event('online'))")
    expect(tv.status).to_have_text("Ada paused the game")

    tv.page.evaluate(HOLD_KNOCK)
    ada.do("lock")
    expect(tv.page.get_by_role("heading")).to_have_text("This room is locked")
    ada.do("lock", locked=False)
    tv.page.evaluate("() => { window.knock(); }")
    expect(tv.status).to_have_text("Ada paused the game")
