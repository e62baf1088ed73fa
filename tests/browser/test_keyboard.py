"""Playing with the keyboard alone, and what a screen reader is given to say."""

import time
from contextlib import closing

import pytest
from playwright.sync_api import expect

from game.engines.uno.timing import CALL_GRACE
from tests.browser import uno
from tests.browser.chromium import DESKTOP, PHONE, SMALL_PHONE
from tests.browser.clock import stopped_clock
from tests.browser.keys import Keys
from tests.browser.line import Line
from tests.support import wait_until
from tests.support.client import Guest
from tests.support.positions import set_position

RING = """() => {
  const { outlineStyle, outlineWidth, outlineColor } = getComputedStyle(document.activeElement);
  return outlineStyle === "none" ? null : `${outlineWidth} ${outlineColor}`;
}"""
PAPER_RING = "3px rgb(255, 248, 234)"

CLIPS_THE_RING = """() => {
  const focused = document.activeElement;
  const style = getComputedStyle(focused);
  const reach = parseFloat(style.outlineOffset) + parseFloat(style.outlineWidth) - 0.6;
  const ring = focused.getBoundingClientRect();
  const cuts = ({ left, top, right, bottom }) => ring.left - reach < left ||
    ring.top - reach < top || ring.right + reach > right || ring.bottom + reach > bottom;
  for (let box = focused.parentElement; box !== document.body; box = box.parentElement) {
    const hides = getComputedStyle(box).overflow !== "visible";
    if (hides && cuts(box.getBoundingClientRect())) return `${box.className} ${focused.className}`;
  }
  return cuts(new DOMRect(0, 0, innerWidth, innerHeight)) ? `screen ${focused.className}` : null;
}"""


@pytest.fixture
def listen(visit, deal):
    """As `deal`, with Ada at a keyboard. Gives her, her `Keys` and the table."""

    def start(*hands, size=DESKTOP, **setup):
        ada = visit("Ada", size)
        keys = Keys(ada)
        _, table = deal(*hands, host=ada, **setup)
        keys.catch_up()
        return ada, keys, table

    return start


def open_a_room(ada, keys):
    ada.page.goto("/")
    keys.tab_to(ada.page.locator("a[href='/games/uno/new']"))
    keys.press("Enter")
    ada.page.wait_for_url("**/new")
    keys.tab_to(ada.page.get_by_label("Your name"))
    ada.page.keyboard.type("Ada")
    keys.press("Enter")
    expect(ada.room).to_be_visible()


def test_a_whole_round_by_keyboard_with_every_move_spoken_once(server, visit):
    ada = visit("Ada", DESKTOP)
    keys = Keys(ada)
    open_a_room(ada, keys)
    with closing(Guest(server, "Mei").join(ada.code)) as mei:

        def mei_moves(move):
            mei.reach(ada.version)
            ada.reach(mei.move(move)["version"])

        expect(ada.seat_names).to_have_count(2)
        keys.tab_to(ada.button("Start"))
        keys.press("Enter")
        # The real deal may open with a Wild, which asks for a color.
        expect(ada.page.locator("[data-hand] :focus, [data-color]:focus")).to_be_visible()
        position = {"hands": ["R1 B2 W", "B3 W4"], "draw": "B8 G1 Y2 Y3 Y4 Y6 G4 Y8"}
        ada.reach(set_position([mei], discard="R5", **position))
        keys.catch_up()

        keys.press("End")
        keys.expect_on("Wild, playable, 3 of 3")
        keys.press("Enter")
        expect(uno.color_picker(ada).locator("[data-color='red']")).to_be_focused()
        keys.press("Escape")
        keys.expect_on("Wild, playable, 3 of 3")
        keys.press("Space", "4")
        keys.hear("You played Wild, chose blue, 2 cards left.")
        keys.expect_on("Blue 2, 2 of 2")

        mei_moves("play B3")
        catchable = time.monotonic() + CALL_GRACE
        keys.hear(
            "Mei played blue 3, 1 card left.",
            urgent=[
                "Mei hasn't called UNO. Catch them!",
                "Your turn. Top card blue 3. 1 playable card.",
            ],
        )
        wait_until(lambda: time.monotonic() > catchable, "Mei's time to call")
        keys.press("c")
        keys.hear("You caught Mei! Mei took 2 cards.")

        keys.press("u")
        keys.hear("You will call UNO with your next play.")
        keys.press("Enter")
        keys.hear("Blue 2 selected. Press again to play it.")
        keys.press("Enter")
        keys.hear("You played blue 2, 1 card left. You called UNO!")
        keys.expect_on("Red 1, 1 of 1")

        mei_moves("play W4 red")
        facing = "Your turn. Top card Wild +4, color red. +4 pending."
        keys.hear(
            "Mei played Wild +4, chose red, 2 cards left.",
            urgent=[f"{facing} No playable cards. You can challenge."],
        )
        keys.press("x")
        keys.hear(
            "You challenged Mei. It was a bluff! Mei took 4 cards.",
            "Mei was holding green 1 and blue 8.",
            urgent=["Your turn. Top card Wild +4, color red. 1 playable card."],
        )
        keys.press("Escape")
        expect(ada.page.locator(".challenged")).to_be_hidden()

        expect(uno.action(ada, "draw")).to_be_enabled()
        keys.press("d")
        keys.hear("You drew green 4.")
        mei_moves("draw")
        keys.hear(
            "Mei drew 1 card.", urgent=["Your turn. Top card Wild +4, color red. 1 playable card."]
        )
        keys.press("Enter")
        keys.hear("Red 1 selected. Press again to play it.")
        keys.press("Enter")
        keys.hear("You played red 1, 1 card left.", "One card left: call UNO!")
        keys.press("u")
        keys.hear("You called UNO!")

        mei_moves("play G1")
        keys.hear(
            "Mei played green 1, 6 cards left.",
            urgent=["Your turn. Top card green 1. 1 playable card."],
        )
        keys.press("Enter")
        keys.hear("Green 4 selected. Press again to play it.")
        keys.press("Enter")
        keys.hear("You played green 4, 0 cards left. You won the round.")

        expect(ada.sheet).to_be_focused()
        expect(ada.page.locator("[inert] [data-action='draw']")).to_be_attached()
        mei.do("next")
        keys.tab_to(ada.button("Next round"))
        keys.press("Enter")
        expect(ada.page.locator("[data-hand] :focus")).to_be_visible()
        expect(ada.page.locator("main > [inert]")).to_have_count(0)
        ada.page.wait_for_function("() => heard.polite.at(-1)?.startsWith('Round 2 opened with')")


def test_tab_stops_once_in_each_zone_and_arrows_follow_the_rows(listen):
    hand = "R1 R2 R3 R4 R6 R7 Y1 Y2 Y3 Y4 G1 G2"
    ada, keys, table = listen(hand, "B1 B2", size=SMALL_PHONE, draw="B9")
    for key, card in [
        ("Home", "R1"),
        ("ArrowLeft", "G2"),
        ("ArrowUp", "R7"),
        ("ArrowUp", "R7"),
        ("ArrowLeft", "R6"),
        ("ArrowDown", "G1"),
    ]:
        keys.press(key)
        expect(ada.card(card)).to_be_focused()
        assert ada.page.evaluate(RING) == PAPER_RING

    keys.press("Tab")
    keys.expect_on("Draw")
    keys.press("ArrowRight", "Shift+Tab")
    expect(ada.card("G1")).to_be_focused()
    keys.press("Tab")
    keys.expect_on("Challenge")

    thirty = " ".join(f"{color}{face}" for color in "RYG" for face in "012346789S")
    table.arrange(hands=[thirty, "B1 B2"], discard="R5")
    for size in (SMALL_PHONE, DESKTOP):
        ada.resize(*size)
        ada.button("Menu").focus()
        while not ada.page.locator(".actions :focus").count():
            for key in ("Home", "End", "Home", "Tab"):
                keys.press(key)
                assert ada.page.evaluate(CLIPS_THE_RING) is None


def test_a_seven_sends_the_focus_to_the_seats_and_a_touch_shows_no_ring(listen):
    ada, keys, _ = listen("R7 B1 B2", "G1 G2", "Y9 Y7", size=PHONE, rules={"seven_swap": True})
    uno.tap_card(ada, "R7")
    expect(ada.seat(1).get_by_role("button")).to_be_focused()
    assert ada.page.evaluate(RING) is None

    keys.press("ArrowRight")
    expect(ada.seat(2).get_by_role("button")).to_be_focused()
    assert ada.page.evaluate(RING) == PAPER_RING
    keys.press("Enter")
    keys.hear(
        "You played red 7, 2 cards left. You swapped hands with Cy. You hold yellow 7 and yellow 9."
    )
    keys.expect_on("Yellow 7, 1 of 2")

    keys.press("t")
    expect(ada.dialog.get_by_role("textbox")).to_be_focused()
    ada.page.keyboard.type("odd")
    keys.press("Enter")
    keys.hear("Ada says: odd")
    # A modal dialog silences everything outside it.
    expect(ada.dialog.locator("[data-voice]")).to_have_count(2)
    keys.press("Escape")
    keys.expect_on("Yellow 7, 1 of 2")


def test_shortcuts_read_and_go_places_and_know_when_to_rest(listen):
    ada, keys, table = listen("R1 B2 B3", "R6", "G1 G2", turn=1)
    (bo, _) = table.sockets
    opponents = "Bo has 1 card. Cy has 2 cards."
    keys.press("i", "o", "O")
    keys.hear(
        "Top card red 5. It is Bo's turn. You hold red 1, blue 2, and blue 3."
        " Play goes clockwise. 6 cards in the draw pile.",
        opponents,
        opponents,
    )

    def send(**event):
        ada.page.locator(":focus").dispatch_event("keydown", {"key": "i", "code": "KeyI"} | event)

    for resting in ("repeat", "isComposing", "ctrlKey", "altKey", "metaKey"):
        send(**{resting: True})
    send(key="Process", code="KeyO")
    keys.hear(opponents)
    for _ in range(2):
        keys.press("d")
        keys.hear("You can't draw now.")

    keys.press("?")
    expect(ada.dialog).to_contain_text("Challenge a +4")
    keys.press("i", "Escape")
    expect(ada.dialog).to_be_hidden()
    ada.page.evaluate("localStorage.noShortcuts = 'on'")
    keys.press("i", "Home", "ArrowRight")
    expect(ada.card("B2")).to_be_focused()
    ada.page.evaluate("localStorage.noShortcuts = 'off'")

    keys.press("l")
    expect(ada.page.locator(".side-log :focus")).to_be_visible()
    keys.press("t")
    ada.page.keyboard.type("idiom?")
    bo.do("chat", text="Watch this")
    bo.do("react", reaction="wow")
    keys.hear("Bo says: Watch this", "Bo reacts: Amazed")
    table.move(1, "play R6")
    expect(ada.sheet).to_be_visible()
    field = ada.page.get_by_label("Message", exact=True)
    expect(field).to_be_focused()
    expect(field).to_have_value("idiom?")
    keys.press("Escape")
    expect(ada.sheet).to_be_focused()


def test_fast_moves_are_all_spoken_and_a_reload_or_a_reconnect_replays_none(visit, deal):
    ada = visit("Ada", PHONE)
    keys, line = Keys(ada), Line(ada.page)
    ada.page.clock.install()
    _, table = deal("R1 B2", "RS RS R6 G1 G2", host=ada, turn=1, rules={"turn_seconds": 60})
    (bo,) = table.sockets
    keys.catch_up()
    bo.reach(ada.version)
    for move in ("play RS", "play RS", "play R6"):
        bo.move(move)
    bo.do("chat", text="Ha")
    your_turn = "Your turn. Top card red 6. 1 playable card."
    keys.hear(
        "Bo played red Skip, 4 cards left. You missed a turn.",
        "Bo played red Skip, 3 cards left. You missed a turn.",
        "Bo played red 6, 2 cards left.",
        "Bo says: Ha",
        urgent=[your_turn],
    )
    ada.page.reload()
    keys.hear(urgent=[your_turn])

    # Without its timers the page can't find the gap long. Coming online makes it try at once.
    with stopped_clock(ada.page):
        line.cut()
        expect(uno.action(ada, "draw")).to_be_disabled()
        ada.page.evaluate("dispatchEvent(new Event('online'))")
        expect(uno.action(ada, "draw")).to_be_enabled()
    bo.do("chat", text="Still there?")
    keys.hear("Bo says: Still there?")

    line.refuse_with = 4503
    line.cut()
    keys.hear(urgent=["Connection lost. Reconnecting…"])
    line.refuse_with = None
    keys.hear("Connected again.", urgent=[your_turn])
    ada.page.clock.fast_forward(56_000)
    keys.hear(urgent=["5 seconds left."])
