"""The rules page and the guided hand."""

from playwright.sync_api import expect

from tests.browser import skipbo, uno
from tests.browser.chromium import DESKTOP
from tests.browser.line import Line

SHORT_PHONE = (360, 560)
SIZES = [DESKTOP, (640, 300), SHORT_PHONE]

# The bots' pauses are there for people to read in.
HURRY = """const wait = window.setTimeout;
window.setTimeout = (run, ms) => wait(run, ms >= 1000 && ms < 3000 ? ms / 20 : ms);"""

FAULTS = """() => {
  const box = (element) => element.getBoundingClientRect();
  const coach = document.querySelector(".coach");
  const bubble = box(coach);
  const words = box(coach.querySelector("p"));
  const faults = words.top < bubble.top || words.bottom > bubble.bottom ? ["words spill"] : [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("page scrolls");
  for (const part of document.querySelectorAll(".room :is(button, a, .seat, .pile)")) {
    const { left, right, top, bottom } = box(part);
    const apart =
      right <= bubble.left || left >= bubble.right || bottom <= bubble.top || top >= bubble.bottom;
    if (!apart) faults.push(`covers ${part.className}`);
  }
  return faults;
}"""


def expect_nothing_covered(person):
    for width, height in SIZES:
        person.resize(width, height)
        assert person.page.evaluate(FAULTS) == [], (width, height)


def test_a_newcomer_reads_the_rules_and_wins_the_guided_hand(visit):
    mei = visit("Mei", SHORT_PHONE)
    page = mei.page
    page.add_init_script(HURRY)
    line = Line(page)
    coach, pointed = page.locator(".coach"), page.locator("[data-coached]")

    def follow(attribute, value, taps=1):
        for _ in range(taps):
            expect(pointed).to_have_attribute(attribute, value)
            mei.tap(pointed)

    page.goto("/games/uno/rules")
    expect(page.locator("#cards .card")).to_have_count(5)
    assert page.evaluate("() => document.documentElement.scrollWidth") == SHORT_PHONE[0]
    mei.tap(mei.link("Try a guided hand").first)

    expect(coach).to_contain_text("play your red card")
    expect(mei.link("Skip")).to_be_visible()
    expect(page.locator(".bar button")).to_have_count(1)
    expect_nothing_covered(mei)

    # Drawing is legal here, but it isn't the lesson.
    mei.tap(uno.action(mei, "draw"))
    expect(coach).to_contain_text("Not that one yet")
    mei.expect_hand("R2 G7 GD B3 B8")
    follow("data-card", "R2", taps=2)

    expect(page.locator("[data-voice=polite]")).to_contain_text("The same number fits too")
    follow("data-card", "G7", taps=2)
    follow("data-card", "GD", taps=2)
    follow("data-action", "draw")

    expect(coach).to_contain_text("A Wild fits on anything")
    follow("data-card", "W")
    expect_nothing_covered(mei)
    uno.choose_color(mei, "red")
    expect(coach).to_contain_text("pick blue")
    follow("data-card", "W")
    follow("data-color", "blue")

    expect(pointed).to_have_attribute("data-action", "uno")
    page.keyboard.press("t")
    page.keyboard.press("u")
    follow("data-card", "B3", taps=2)
    follow("data-card", "B8", taps=2)

    expect(mei.dialog.get_by_role("heading")).to_have_text("You won your first hand!")
    expect(mei.link("Again")).to_have_attribute("href", "/games/uno/guide")
    expect(mei.link("Create room")).to_have_attribute("href", "/games/uno/new")
    assert line.sockets == []


def test_the_skipbo_lesson_follows_a_newcomer_who_picks_other_empty_piles(visit):
    mei = visit("Mei", SHORT_PHONE)
    page = mei.page
    page.add_init_script(HURRY)
    coach, pointed = page.locator(".coach"), page.locator("[data-coached]")

    def follow(*names):
        for name in names:
            expect(pointed.and_(skipbo.source(mei, name))).to_be_visible()
            skipbo.tap(mei, pointed)

    page.goto("/games/skipbo/rules")
    expect(page.locator("#building .card.built")).to_have_count(1)
    assert page.evaluate("() => document.documentElement.scrollWidth") == SHORT_PHONE[0]
    mei.tap(mei.link("Try a guided hand").first)
    expect(coach).to_contain_text("Tap the 1.")
    expect_nothing_covered(mei)

    # The Wild is legal here, but it isn't the lesson.
    skipbo.aim(mei, "W", "b0")
    expect(coach).to_contain_text("Not that one yet")
    skipbo.move(mei, "play 1 b2", "touch")
    follow("2", "b2")
    for name in ("s0", "W", "5", "6"):
        expect(pointed.and_(skipbo.source(mei, name))).to_be_visible()
        skipbo.move(mei, f"play {name} b2", "keys")
    mei.expect_hand("4 9 9 10 12")
    skipbo.move(mei, "discard 12 d0.3", "keys")

    expect(coach).to_contain_text("use the 12!")
    expect(skipbo.pile(mei, "b2")).to_have_accessible_name("Build pile 3, needs 12")
    expect(mei.latest).to_have_text("Pixel discarded 4.")
    skipbo.tap(mei, mei.card("4"))
    expect(coach).to_contain_text("put it back")
    follow("4", "d0.3", "b2")
    expect(mei.latest).to_have_text(
        "You played 12 from the discards onto pile 3. Pile 3 is complete."
    )
    skipbo.move(mei, "play 1 b1", "keys")
    follow("s0", "b1")

    expect(mei.dialog.get_by_role("heading")).to_have_text("You won your first hand!")
    expect(mei.link("Again")).to_have_attribute("href", "/games/skipbo/guide")
