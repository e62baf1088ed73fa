"""On the fullest table, everything can be hit at its full size, on every screen."""

from django.conf import settings
from playwright.sync_api import expect

from tests.browser import uno
from tests.browser.chromium import DESKTOP, PHONE, SMALL_PHONE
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
PHONE_AT_200_PERCENT = (180, 320)

BOXES = "all => all.map((element) => element.getBoundingClientRect().toJSON())"

# Each target is probed at its middle, along its edges and near its rounded corners, in its own
# frame, since a card in the fan is tilted. A neighbor may cover all of a card but `exposed`.
FAULTS = """({ sizes, exposed, scrolls }) => {
  const faults = [];
  const targets = [...document.querySelectorAll(".room :is(button, a, input, .pile, .seat)")]
    .filter((target) => target.checkVisibility());
  for (const target of targets) {
    if (scrolls) target.scrollIntoView({ block: "center" });
    const fault = (what) => faults.push(`${target.ariaLabel ?? target.textContent.trim()} ${what}`);
    const style = getComputedStyle(target);
    const [width, height] = [style.width, style.height].map(parseFloat);
    const least = Object.entries(sizes).find(([kind]) => target.matches(kind))?.[1] ?? [44, 44];
    if (width < least[0] - 0.02 || height < least[1] - 0.02) fault(`is ${width}x${height}`);

    const box = target.getBoundingClientRect();
    const { a, b } = new DOMMatrix(style.transform);
    const reach = exposed && target.matches("[data-card]") ? exposed : width;
    const probes = [[reach / 2, height / 2], [1.5, height / 2], [reach - 1.5, height / 2],
      [reach / 2, 1.5], [reach / 2, height - 1.5],
      [7, 7], [reach - 7, 7], [7, height - 7], [reach - 7, height - 7]];
    const missed = probes.filter(([across, down]) => {
      const [x, y] = [across - width / 2, down - height / 2];
      return !target.contains(document.elementFromPoint(
        box.x + box.width / 2 + a * x - b * y, box.y + box.height / 2 + b * x + a * y));
    });
    if (missed.length) fault(`is missed at ${missed.map((at) => at.map(Math.round)).join(" ")}`);
  }

  const labels = ".action, .bar-chip, .color-picker button, .facts > *, [data-status]";
  for (const label of document.querySelectorAll(labels)) {
    const text = new Range();
    text.selectNodeContents(label);
    const [inner, outer] = [text, label].map((part) => part.getBoundingClientRect());
    const spills = inner.left < outer.left - 0.5 || inner.right > outer.right + 0.5;
    if (spills || label.scrollHeight > label.clientHeight + 2) {
      faults.push(`${label.textContent.trim()} is cut`);
    }
  }

  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth) faults.push("the page scrolls sideways");
  if (page.scrollHeight > page.clientHeight !== scrolls) faults.push("the page's height is wrong");
  return faults;
}"""


def faults(person, screen, *, card, seat, scrolls=False):
    person.resize(*screen)
    sizes = {"[data-card]": card, ".seat": seat, ".pile": (64, 92), "[data-color]": (90, 56)}
    exposed = EXPOSED_IN_FAN if screen == DESKTOP else None
    found = person.page.evaluate(FAULTS, {"sizes": sizes, "exposed": exposed, "scrolls": scrolls})
    return [f"{screen}: {fault}" for fault in found]


def faults_on_every_screen(person):
    return [fault for size, least in SCREENS.items() for fault in faults(person, size, **least)]


def check_in_language(ada, language):
    cookie = {"name": settings.LANGUAGE_COOKIE_NAME, "value": language, "url": ada.server.url}
    ada.page.context.add_cookies([cookie])
    ada.page.reload()
    expect(ada.page.locator("html")).to_have_attribute("lang", language)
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
    devtools = ada.page.context.new_cdp_session(ada.page)
    for (width, height), insets in {
        PHONE: {"top": 47, "bottom": 34, "left": 0, "right": 0},
        (844, 390): {"top": 0, "bottom": 21, "left": 47, "right": 47},
    }.items():
        devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        assert faults(ada, (width, height), card=(48, 62), seat=(68, 60)) == []
        for box in ada.room.locator("button").evaluate_all(BOXES):
            assert insets["left"] <= box["left"] < box["right"] <= width - insets["right"]
            assert insets["top"] <= box["top"] < box["bottom"] <= height - insets["bottom"]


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
