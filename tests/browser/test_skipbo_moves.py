"""Every kind of Skip-Bo move, made through the page in every way."""

import pytest
from playwright.sync_api import expect

from tests.browser import skipbo
from tests.browser.chromium import DESKTOP, PHONE
from tests.browser.keys import strike_twice
from tests.browser.line import Line
from tests.browser.skipbo import answer_button, dragging, middle, pile, slot, strip, tap
from tests.support.positions import made_after

OTHERS = ["6"] * 5
# Ada, Cy and Eli are a team. 1 to 5 lie in the five kinds of place that she may play from.
POSITION = {
    "hands": ["1 9 9 W W", *OTHERS],
    "stocks": ["2 8 8", "8", "4 8", "8", "8", "8"],
    "discards": [["7 3"], ["10"], [], [], ["", "5"]],
    "turn": 0,
}
RUN = ["play 1 b0", "play s0 b0", "play d0.0 b0", "play s2 b0", "play d4.1 b0"]
STOCK_FITS = {"builds": ["1"]}
EMPTY_HANDED = {"hands": ["", *OTHERS]}


@pytest.fixture
def partners(visit, seat_table):
    """Starts a match in `POSITION`. Gives Ada and the table."""

    def start(ada):
        rules = {
            "partners": True,
            "team_size": 3,
            "bidirectional": True,
            "discard_to_partner": True,
        }
        table = seat_table(ada, 6, game="skipbo", **rules)
        table.start()
        table.arrange(**POSITION)
        return table

    return start


def expect_selected(person, *cards):
    selected = person.page.locator(":is([data-card], [data-pile])[aria-pressed='true']")
    expect(selected).to_have_count(len(cards))
    for card in cards:
        expect(card).to_have_attribute("aria-pressed", "true")


def targets(person):
    glowing = person.page.locator("button.target")
    return set(glowing.evaluate_all("piles => piles.map((pile) => pile.dataset.pile)"))


def moves_since(table, version):
    table.sockets[0].reach(0)
    return [move for move, _ in made_after(table.sockets[0], version)]


def double_tap(person, target):
    target.evaluate(skipbo.WOULD_BE_SECOND)
    person.page.mouse.dblclick(*middle(target))


@pytest.mark.parametrize(
    ("size", "ways"),
    [(PHONE, ["tap", "touch"]), (DESKTOP, ["mouse", "keys"])],
    ids=["phone", "desktop"],
)
def test_every_kind_of_move_can_be_made_in_every_way(visit, partners, size, ways):
    ada = visit("Ada", size)
    table = partners(ada)
    turns = [
        ({}, [*RUN, "play W b1 down", "play W b3 up", "discard 9 d0.0"]),
        (STOCK_FITS, ["discard W d2.3"]),
        (EMPTY_HANDED, ["pass"]),
    ]
    for way in ways:
        for changes, moves in turns:
            table.arrange(**POSITION | changes)
            version = ada.version
            for move in moves:
                skipbo.move(ada, move, way)
            assert moves_since(table, version) == moves, way


def test_taps_select_switch_and_cancel_and_a_refusal_says_why(visit, partners):
    ada = visit("Ada", PHONE)
    table = partners(ada)
    table.arrange(**POSITION | {"builds": ["1 2", "1"]})
    version = ada.version
    discards = {f"d0.{number}" for number in range(4)}

    tap(ada, ada.card("1"))
    assert targets(ada) == {"b2", "b3", *discards}
    tap(ada, pile(ada, "s0"))
    assert targets(ada) == {"b1"}
    tap(ada, pile(ada, "d0.0"))
    assert targets(ada) == {"b0"}
    ada.resize(*reversed(PHONE))
    table.sockets[0].do("chat", text="Take your time")
    ada.resize(*PHONE)
    expect_selected(ada, pile(ada, "d0.0"))
    tap(ada, pile(ada, "d0.0"))
    expect_selected(ada)
    tap(ada, ada.card("9"))
    bare = pile(ada, "d0.3").bounding_box()
    ada.page.touchscreen.tap(bare["x"] + 30, bare["y"] + bare["height"] - 20)
    expect_selected(ada, ada.card("9"))
    ada.page.keyboard.press("Escape")
    expect_selected(ada)

    skipbo.aim(ada, "9", "b0")
    expect(ada.status).to_have_text("That pile needs a 3.")
    expect(ada.card("9")).to_contain_class("refused")
    tap(ada, skipbo.reveal(ada, "s2"))
    expect(ada.status).to_have_text("No build pile takes this 4.")
    assert moves_since(table, version) == []

    skipbo.move(ada, "play d0.0 b0")
    skipbo.move(ada, "play s2 b0")
    expect(pile(ada, "d2.1")).to_be_visible()
    skipbo.move(ada, "discard 9 d0.1")
    expect(ada.page.locator("[data-enlarged]")).to_have_count(0)
    tap(ada, ada.card("1"))
    expect(ada.status).to_have_text("Wait for your turn.")


def test_a_double_tap_never_answers_or_moves_twice_and_one_tap_only_builds(visit, partners):
    ada = visit("Ada", PHONE)
    line = Line(ada.page)
    table = partners(ada)
    table.arrange(**POSITION | STOCK_FITS)

    tap(ada, ada.card("W"))
    double_tap(ada, pile(ada, "b1"))
    expect(ada.status).to_have_text("Build up from 1, or down from 12?")
    skipbo.answer(ada, "back")
    double_tap(ada, pile(ada, "d0.0"))
    expect(ada.status).to_have_text("A stock card can still be played. End the turn?")
    skipbo.answer(ada, "back")
    # The strip's own piles are where the enlarged ones will be.
    double_tap(ada, ada.seat(2).locator("[data-pile='d2.1']"))
    expect(pile(ada, "d2.1")).to_contain_text("End turn")
    double_tap(ada, pile(ada, "d0.1"))
    expect(ada.status).to_have_text("Bo's turn")
    assert [sent["move"] for sent in line.moves] == ["discard W d0.1"]

    ada.open_menu("Play with one tap")
    ada.close_dialog()
    table.arrange(**POSITION | {"hands": ["1 1 2 9 W", *OTHERS]})
    double_tap(ada, ada.hand.first)
    ada.expect_hand("1 2 9 W")
    expect_selected(ada)
    for only_selected in ("9", "W"):
        tap(ada, ada.card(only_selected))
        expect_selected(ada, ada.card(only_selected))
    ada.card("2").click(delay=550)
    expect_selected(ada, ada.card("2"))
    assert [sent["move"] for sent in line.moves[1:]] == ["play 1 b0"]


def test_on_a_slow_line_moves_wait_in_order_but_never_outlive_a_refusal_or_a_surprise(
    visit, partners
):
    ada = visit("Ada", DESKTOP)
    line = Line(ada.page)
    table = partners(ada)
    version, spinning = ada.version, ada.page.locator("button.sent")

    with line.slow():
        skipbo.aim(ada, "9", "b0", "keys")
        skipbo.aim(ada, "W", "d0.1", "keys")
        expect(spinning).to_have_count(2)
    expect(ada.status).to_have_text("That pile needs a 1 or a 12.")
    expect(spinning).to_have_count(0)

    with line.slow():
        skipbo.aim(ada, "1", "b0", "keys")
        skipbo.aim(ada, "s0", "b0", "mouse")
        skipbo.aim(ada, "W", "b0", "keys")
        ada.page.keyboard.press("2")
    ada.expect_hand("9 9 W")
    expect_selected(ada, ada.hand.first)

    # The 4 of her partner's stock is about to fit.
    table.arrange(**POSITION | {"builds": ["1 2"]})
    ada.page.keyboard.press("Escape")
    with line.slow():
        skipbo.aim(ada, "d0.0", "b0", "keys")
        skipbo.aim(ada, "9", "d0.1", "keys")
    expect(ada.status).to_have_text("A stock card can still be played. End the turn?")
    skipbo.answer(ada, "end", "keys")
    expect(ada.status).to_have_text("Bo's turn")
    assert moves_since(table, version) == [
        *("play 1 b0", "play s0 b0", "play W b0"),
        *("deal", "play d0.0 b0", "discard 9 d0.1"),
    ]


def test_a_drag_starts_late_rides_high_snaps_and_goes_home_unless_it_lands(visit, partners):
    ada = visit("Ada", PHONE)
    table = partners(ada)
    version, ghost, one = ada.version, ada.page.locator(".drag-ghost"), ada.card("1")
    x, y = middle(one)

    with dragging(ada, one, "mouse") as mouse:
        mouse.move(x + 7, y)
        expect(ghost).to_have_count(0)
        mouse.move(x + 9, y)
        expect(ghost).to_be_visible()
    expect_selected(ada, one)

    box = slot(ada, "b3").bounding_box()
    with dragging(ada, one, "touch") as finger:
        finger.move(x, y - 30)
        expect(ghost).to_be_visible()
        card = ghost.bounding_box()
        assert card["y"] + card["height"] < y - 30
    expect(ghost).to_have_count(0)
    expect_selected(ada)

    def escape(_finger):
        ada.page.keyboard.press("Escape")

    def lose_the_turn(_finger):
        table.arrange(**POSITION | {"hands": ["9 W", *OTHERS], "turn": 1})
        ada.expect_hand("1 9 9 W W")

    for interrupt in (escape, skipbo.Finger.cancel, lose_the_turn):
        with dragging(ada, one, "touch") as finger:
            finger.move(*middle(slot(ada, "b3")))
            expect(pile(ada, "b3")).to_have_attribute("data-over", "")
            interrupt(finger)
            expect(ada.page.locator(".drag-ghost, [data-over], [data-dragging]")).to_have_count(0)
    ada.expect_hand("9 W")
    assert moves_since(table, version) == ["deal"]

    table.arrange(**POSITION)
    with dragging(ada, one, "touch") as finger:
        finger.move(*middle(strip(ada, 2)))
        expect(pile(ada, "d2.0")).to_be_visible()
    expect(pile(ada, "d2.0")).to_contain_text("End turn")
    ada.tap("Close")
    skipbo.aim(ada, "d0.0", "b0", "touch")
    expect(ada.status).to_have_text("That pile needs a 1 or a 12.")

    version, above = ada.version, box["y"]
    with dragging(ada, one, "mouse") as mouse:
        mouse.move(box["x"] + box["width"] / 2, above - 26)
        expect(ada.page.locator("[data-over]")).to_have_count(0)
        mouse.move(box["x"] + box["width"] / 2, above - 22)
    ada.reach(version + 1)

    with dragging(ada, pile(ada, "s0"), "touch") as finger:
        finger.move(*middle(slot(ada, "b3")))
        finger.tap_with_another(*middle(ada.card("9")))
        table.sockets[0].do("chat", text="Nice")
        expect(ada.button("Chat, 1 new message")).to_be_visible()
    ada.reach(version + 2)
    assert moves_since(table, version) == ["play 1 b3", "play s0 b3"]

    # Zoomed in, the page is one that could scroll.
    ada.resize(320, 400)
    tap(ada, ada.card("W"))
    assert ada.page.evaluate("() => scrollY") > 60
    before = middle(ada.card("W"))
    with dragging(ada, ada.card("W"), "touch") as finger:
        for step in (20, 40, 60):
            finger.move(before[0], before[1] + step)
        expect(ghost).to_be_visible()
        assert middle(ada.card("W"))[1] == pytest.approx(before[1], abs=16)


def test_the_focus_goes_from_a_card_to_its_target_and_on_to_its_neighbor(visit, partners):
    ada = visit("Ada", DESKTOP)
    table = partners(ada)
    version, press = ada.version, ada.page.keyboard.press

    ada.card("1").press("Enter")
    expect(pile(ada, "b0")).to_be_focused()
    press("Escape")
    expect(ada.card("1")).to_be_focused()
    for key in ("Space", "ArrowRight", "Enter"):
        press(key)
    ada.expect_hand("9 9 W W")
    expect(ada.hand.first).to_be_focused()

    # Enter, Enter would discard a card that fits nowhere, or start a pile upward.
    press("Home")
    strike_twice(ada, "Enter", "\r")
    expect(pile(ada, "d0.0")).to_be_focused()
    press("4")
    strike_twice(ada, "Enter", "\r")
    expect(answer_button(ada, "up")).to_be_focused()
    for key in ("ArrowRight", "Enter"):
        press(key)
    ada.expect_hand("9 9 W")
    expect(ada.hand.last).to_be_focused()

    press("1")
    strike_twice(ada, "q", "q")
    expect(answer_button(ada, "back")).to_be_focused()
    press("n")
    expect(pile(ada, "d0.0")).to_be_focused()
    press("p")
    expect(ada.status).to_have_text("You can't pass now.")
    assert moves_since(table, version) == ["play 1 b1", "play W b0 down"]

    press("Escape")
    strip(ada, 1).press("Enter")
    expect(pile(ada, "s1")).to_be_focused()
    press("Escape")
    expect(strip(ada, 1)).to_be_focused()

    press("?")
    caps = ada.dialog.locator("section").first.locator("kbd")
    expect(caps).to_have_text(["1 to 5", *"0QWERASDFZXCVBMUJYNP"])
