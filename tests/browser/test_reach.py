"""On the fullest table, everything can be hit at its full size, on every screen."""

from playwright.sync_api import expect

from tests.browser import uno
from tests.browser.chromium import DESKTOP, PHONE, SMALL_PHONE
from tests.browser.reach import PHONE_AT_200_PERCENT, notched_screens, reach_faults, switch_language
from tests.support.client import seated_table, start
from tests.support.positions import set_position

# For each screen: the least width and height of a card in the hand, and of a seat.
SCREENS = {
    (360, 560): {"card": (48, 56), "seat": (68, 60)},
    SMALL_PHONE: {"card": (48, 62), "seat": (68, 60)},
    PHONE: {"card": (52, 74), "seat": (68, 60)},
    (640, 300): {"card": (44, 44), "seat": (60, 60)},
    DESKTOP: {"card": (96, 140), "seat": (68, 60)},
}
EXPOSED_IN_FAN = 44
TARGETS = "button, a, input, .pile, .seat"
LABELS = ".action, .bar-chip, .color-picker button, .facts > *, [data-status]"


def faults(person, screen, *, card, seat, scrolls=False):
    sizes = {"[data-card]": card, ".seat": seat, ".pile": (64, 92), "[data-color]": (90, 56)}
    exposed = EXPOSED_IN_FAN if screen == DESKTOP else None
    return reach_faults(person, screen, TARGETS, LABELS, sizes, exposed=exposed, scrolls=scrolls)


def faults_on_every_screen(person):
    return [fault for size, least in SCREENS.items() for fault in faults(person, size, **least)]


def check_in_language(ada, language):
    switch_language(ada, language)
    expect(ada.hand).to_have_count(25)
    assert faults_on_every_screen(ada) == [], language

    # Each card is tapped once, so this also shows that turning the phone keeps the selection.
    for card, asked, count in [("W", "[data-color]", 4), ("R7", ".seat button", 9)]:
        uno.tap_card(ada, card)
        assert faults_on_every_screen(ada) == [], language
        expect(ada.page.locator(asked)).to_have_count(count)

    zoomed = faults(ada, PHONE_AT_200_PERCENT, card=(48, 62), seat=(68, 60), scrolls=True)
    assert zoomed == [], language


def test_25_cards_and_9_opponents_can_all_be_hit_without_scrolling_in_both_languages(deal):
    ada, _ = deal(*uno.CROWDED["hands"], rules={"seven_swap": True})
    for language in ("en", "zh-hans"):
        check_in_language(ada, language)


def test_a_notch_and_a_home_bar_cover_nothing(deal):
    ada, _ = deal(*uno.CROWDED["hands"][:2])
    for screen in notched_screens(ada):
        assert faults(ada, screen, card=(48, 62), seat=(68, 60)) == []


def test_a_watcher_of_a_teaching_match_sees_every_hand_and_team(visit, server):
    sockets = start(seated_table(server, 4, teaching=True, rules={"partners": True}))
    wen = visit("Wen", PHONE).join(sockets[0].code, "Watch instead")
    set_position(sockets, hands=uno.CROWDED["hands"][:4], discard="R5")
    hands = wen.page.locator("[data-open-hand]")
    expect(hands.first.get_by_role("img")).to_have_count(25)
    expect(hands.last).to_contain_text("Di")
    expect(hands.last.get_by_role("img", name="Red 8")).to_have_count(2)
    expect(wen.page.locator(".seat-tag")).to_have_text(["Team A", "Team B"] * 2)
    for size in (SMALL_PHONE, DESKTOP):
        wen.resize(*size)
        hands.last.scroll_into_view_if_needed()
        expect(hands.last).to_be_in_viewport(ratio=0.95)
        expect(uno.top_card(wen)).to_be_in_viewport(ratio=1)
    for socket in sockets:
        socket.close()
