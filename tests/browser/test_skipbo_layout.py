"""On the fullest Skip-Bo table, everything can be seen, read and hit, on every screen."""

import pytest
from playwright.sync_api import expect

from tests.browser import skipbo
from tests.browser.chromium import DESKTOP, PHONE, SMALL_PHONE
from tests.browser.looking import MISPLACED
from tests.browser.reach import PHONE_AT_200_PERCENT, notched_screens, reach_faults, switch_language
from tests.browser.skipbo_positions import DEEP_PILE, NAMES, RULES, crowded
from tests.support.client import seated_table, start
from tests.support.positions import set_position

SHORT_PHONE, SIDEWAYS, TABLET, SMALL_DESKTOP = (360, 560), (640, 360), (768, 1024), (1000, 600)
# The other seats scroll here, if there are many.
LOW = (640, 300)
SCREENS = [SHORT_PHONE, SMALL_PHONE, PHONE, SIDEWAYS, LOW, TABLET, SMALL_DESKTOP, DESKTOP]

LABELS = ".see-all, .question .button, .pile-note, .pile-hint, .bar-chip, [data-status]"
PARTS = ".bar, .side, .status, .build, .your-piles .pile, .held, .open-hands, .actions, .coach"
SEATS = ".spot, .reserve"
PANELS = ".enlarged, .question"

ILLEGIBLE = """() => {
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((one) => one.checkVisibility() && !one.closest(".visually-hidden"));
  const speaks = (one) => one.dataset.index
    || [...one.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  const small = shown(".room :not(svg *)")
    .filter((one) => speaks(one) && parseFloat(getComputedStyle(one).fontSize) < 12);
  const tiny = shown("[data-pile] .top")
    .filter((card) => card.offsetWidth < 22 || card.offsetHeight < 30);
  const spilt = shown(".mat > *, .caption > *").filter((part) => {
    const [inner, outer] = [part, part.closest(".spot, .enlarged")]
      .map((one) => one.getBoundingClientRect());
    return inner.left < outer.left - 1 || inner.right > outer.right + 1
      || inner.bottom > outer.bottom + 1;
  });
  const hidden = shown(".mat .stock-count").filter((count) => {
    const [tab, face] = [count, count.closest(".mat").querySelector(".portrait")]
      .map((one) => one.getBoundingClientRect());
    return tab.left < face.right - 1 && tab.top < face.bottom;
  });
  return [...small, ...tiny, ...spilt, ...hidden].map((one) => one.outerHTML.slice(0, 90));
}"""
# The cards of a pile whose index isn't under the next one, from the bottom up.
FANNED = """(pile) => {
  const cards = [...pile.querySelectorAll(".card")];
  const tops = cards.map((card) => card.getBoundingClientRect().top);
  return cards.filter((_, at) => !(tops[at + 1] - tops[at] < 17.9))
    .map((card) => card.textContent.trim());
}"""


def faults(person, screen, *, seats=True):
    """`seats` is False where they scroll, or a panel lies over them."""
    targets = "button, a, input" if seats else "button:not(.spots *), a, input"
    found = reach_faults(person, screen, targets, LABELS, {})
    parts = person.page.locator(f"{PARTS}, {SEATS if seats else PANELS}")
    return found + [
        f"{screen}: {part}"
        for part in parts.evaluate_all(MISPLACED) + person.page.evaluate(ILLEGIBLE)
    ]


def faults_on(person, screens, *, covered=False):
    return [
        fault
        for screen in screens
        for fault in faults(person, screen, seats=not covered and screen != LOW)
    ]


@pytest.fixture
def full_table(visit, seat_table):
    def seat(count, **rules):
        table = seat_table(visit("Ada", PHONE), count, names=NAMES, game="skipbo", **RULES | rules)
        table.start()
        table.arrange(**crowded(count))
        return table.host, table

    return seat


def test_eight_seats_and_ten_cards_fit_every_screen_in_both_languages(full_table):
    ada, _ = full_table(8)
    for language, screens in {"en": SCREENS, "zh-hans": [SHORT_PHONE, LOW, DESKTOP]}.items():
        switch_language(ada, language)
        expect(ada.hand).to_have_count(10)
        assert faults_on(ada, screens) == [], language

        # Each is tapped once, so this also shows that turning the phone loses nothing.
        ada.resize(*SHORT_PHONE)
        skipbo.tap(ada, ada.card("W"))
        expect(ada.seat(4)).to_contain_class("offers")
        skipbo.tap(ada, skipbo.strip(ada, 4))
        expect(ada.page.locator("[data-enlarged='4'] .pile-note")).to_have_count(4)
        assert faults_on(ada, [SHORT_PHONE, LOW, SMALL_DESKTOP], covered=True) == [], language
        skipbo.tap(ada, skipbo.pile(ada, "b2"))
        expect(skipbo.answer_button(ada, "down")).to_be_visible()
        expect(ada.page.locator(".pile.target")).to_have_attribute("data-pile", "b2")
        zoomed = reach_faults(
            ada,
            PHONE_AT_200_PERCENT,
            "button:not(.table *), .question button, .build",
            LABELS,
            {},
            scrolls=True,
        )
        assert zoomed == [], language
        assert faults_on(ada, [SHORT_PHONE, LOW, SMALL_DESKTOP], covered=True) == [], language


def test_the_table_shows_what_its_piles_hold_and_keeps_clear_of_a_notch(full_table):
    ada, table = full_table(4)
    builds = ada.page.locator(".build")
    expect(builds.locator(".pile-caption")).to_have_text(
        ["needs 5", "needs 5", "1 or 12", "needs 12"]
    )
    expect(builds.first.locator(".top .wild")).to_have_text("4")
    expect(builds.nth(1).locator(".build-way")).to_contain_class("down")
    expect(ada.seat(1).locator(".next-mark")).to_have_text("Next")
    expect(ada.seat(2).get_by_role("img", name="Partner", exact=True)).to_be_visible()

    expect(skipbo.pile(ada, "s0").locator(".stock-count")).to_have_text("Stock ×10")

    deep = skipbo.pile(ada, "d0.0")
    expect(deep.locator(".pile-count")).to_have_text("×30")
    for screen in SCREENS:
        # With so few seats, a partner's piles are used where they lie.
        assert faults(ada, screen) == []
        expect(skipbo.pile(ada, "s2")).to_have_count(0 if screen == SMALL_DESKTOP else 1)
        fanned = ["11", "12"] if screen == LOW else ["9", "10", "11", "12"]
        assert deep.evaluate(FANNED) == fanned, screen

    ada.resize(*SHORT_PHONE)
    rows = ada.page.locator(".every-card > li")
    skipbo.tap(ada, skipbo.strip(ada, 0))
    expect(rows.first.get_by_role("img")).to_have_text(DEEP_PILE.split()[::-1])
    skipbo.tap(ada, ada.button("Close"))
    skipbo.tap(ada, skipbo.strip(ada, 1))
    skipbo.tap(ada, ada.page.locator(".enlarged .see-all"))
    expect(rows.locator(".every-count")).to_have_text(["5 cards", "2 cards", "0 cards", "1 card"])
    skipbo.tap(ada, ada.button("Close"))

    for screen in notched_screens(ada):
        assert faults(ada, screen) == []

    for discards, says in (([["1"]], "one of your discards"), ([[], [], ["1"]], "Cy's discard")):
        table.arrange(hands=["9"] * 4, stocks=["5"] * 4, discards=discards, turn=0)
        expect(ada.status).to_have_text(f"Your turn: {says} fits")

    table.arrange(hands=["", "", "", ""], stocks=["", "3 3", "4", "7"], turn=0)
    expect(ada.button("Pass")).to_be_in_viewport(ratio=1)
    expect(skipbo.pile(ada, "s0")).to_have_accessible_name("Your stock, empty")
    skipbo.move(ada, "pass")
    for seat in (1, 2, 3):
        table.move(seat, "pass")
    expect(ada.sheet).to_contain_text("Nobody could move")
    left = ["Stock cleared", "1 card left", "1 card left", "2 cards left"]
    expect(ada.sheet.get_by_role("listitem")).to_contain_text(left)


def test_three_opponents_get_equal_rows_on_a_phone(full_table):
    ada, _ = full_table(4, partners=False)
    assert faults_on(ada, [SHORT_PHONE, SMALL_PHONE, PHONE]) == []
    assert len({round(ada.seat(seat).bounding_box()["width"]) for seat in (1, 2, 3)}) == 1


def test_a_watcher_of_a_teaching_match_sees_every_seat_and_hand(visit, server):
    sockets = start(seated_table(server, 8, "skipbo", teaching=True, rules=RULES))
    set_position(sockets, **crowded(8))
    wen = visit("Wen", PHONE).join(sockets[0].code, "Watch instead")
    hands = wen.page.locator("[data-open-hand]")
    expect(hands).to_have_count(8)
    expect(hands.first.get_by_role("img")).to_have_count(10)
    expect(hands.first.get_by_role("img").last).to_have_accessible_name("Wild")
    expect(wen.page.locator(".spot .team-badge")).to_have_text(list("ABCDABCD"))
    expect(wen.page.locator("button[data-pile]")).to_have_count(0)
    assert faults_on(wen, [SHORT_PHONE, LOW, TABLET, DESKTOP]) == []
    for socket in sockets:
        socket.close()


def test_the_coach_covers_nothing(visit):
    ada = visit("Ada", PHONE)
    ada.page.goto("/games/skipbo/guide")
    expect(ada.page.locator("[data-coached]")).to_be_visible()
    assert [fault for size in (SHORT_PHONE, LOW, DESKTOP) for fault in faults(ada, size)] == []
