"""What the arena's page shows of a match, in positions that are staged on its socket."""

import json

from playwright.sync_api import expect

from tests.browser.arena_stage import Staged
from tests.browser.chromium import DESKTOP, PHONE, SMALL_PHONE
from tests.browser.looking import MISPLACED, stop_timers

FILL = "(gauge) => getComputedStyle(gauge, '::before').backgroundColor"
GREEN, ORANGE, RED = "rgb(53, 181, 88)", "rgb(242, 148, 34)", "rgb(233, 59, 48)"
# Presses the button in the very moment in which it appears.
MASH = """() => new MutationObserver(() => document.querySelector(".armed:not([data-mashed])")
  ?.toggleAttribute("data-mashed") && document.querySelector(".armed").click())
  .observe(document.body, { subtree: true, childList: true })"""


def test_rule_27_the_hud_and_the_leaderboard(in_lobby):
    ada, line = in_lobby()
    page = ada.page
    staged = Staged(line, rivals=7, hero="mage", target_score=250, duration_seconds=90)
    staged.you.score, staged.you.melee_cooldown, staged.you.skill_cooldown = 20, 4, 40
    staged.you.effects["double"] = 100
    for rival, score in zip(staged.rivals, (30, 90, 0, 70, 70, 50, 40), strict=True):
        rival.score = score

    expect(ada.leaders).to_have_text(["Cy", "Eli", "Flo", "Gus", "Hana", "Ada"])
    expect(page.locator(".leaderboard .place")).to_have_text(["1", "2", "2", "4", "5", "7"])
    expect(page.locator("[data-players]")).to_have_accessible_name("8 players")
    expect(page.locator(".score")).to_have_text("Score 20 / 250")
    expect(page.get_by_role("timer")).to_have_text("1:30")
    expect(page.get_by_role("meter", name="Attack")).to_have_attribute("aria-valuenow", "75")
    expect(page.get_by_role("meter", name="Arcane Nova")).to_have_attribute("aria-valuenow", "50")
    expect(page.locator(".effects li")).to_have_text(["Double points5"])
    expect(page.locator(".key-hints kbd")).to_have_text(list("WASDJKLM"))

    expect(page.locator(".wound")).to_have_count(0)
    for hp, color in {55: GREEN, 50: ORANGE, 30: ORANGE, 25: RED}.items():
        staged.wound(hp)
        expect(ada.health).to_have_text(str(hp))
        assert ada.health.evaluate(FILL) == color
    expect(page.locator(".wound")).to_have_count(1)

    staged.sim.phase = "countdown"
    for ticks, call in {60: "3", 40: "2", 1: "1"}.items():
        staged.sim.countdown = ticks
        expect(page.locator(".countdown")).to_have_text(call)
    page.evaluate("() => { performance.now = () => 0; }")
    staged.sim.phase = "playing"
    expect(page.locator(".countdown")).to_have_text("GO!")
    page.evaluate("() => delete performance.now")
    expect(page.locator(".countdown")).to_be_hidden()


def test_rule_27_the_overlays_for_death_and_the_end(in_lobby):
    ada, line = in_lobby()
    staged = Staged(line, rivals=4)
    bo, cy, di, _ = staged.rivals
    ada.page.evaluate(MASH)

    def requests():
        return [sent["type"] for sent in line.sent if sent["type"] in ("respawn", "next")]

    staged.wound(0, by=bo)
    expect(ada.death).to_contain_text("Bo got you.")
    ada.wait_for("[data-does='respawn']:focus")
    assert requests() == []
    ada.page.mouse.click(200, 400)
    ada.page.keyboard.press("Space")
    line.until(lambda: requests() == ["respawn", "respawn"], "a click and a key")

    cy.score = 40
    for winners, headline in [
        ([cy], "Cy wins the match!"),
        ([bo, staged.you], "You and Bo share the win!"),
        ([staged.you, bo, cy, di], "4 players share the win!"),
        ([], "Nobody wins"),
    ]:
        staged.end(*winners)
        expect(ada.results.get_by_role("heading")).to_have_text(headline)
        expect(ada.results.get_by_role("img", name="Winner")).to_have_count(len(winners))
    expect(ada.death).to_be_hidden()
    expect(ada.results.locator("li .name-tag")).to_have_text(["Cy", "Ada", "Bo", "Di", "Eli"])
    expect(ada.results.locator("li > b")).to_have_text(["40", "0", "0", "0", "0"])
    ada.wait_for("[data-does='next']:focus")
    ada.page.keyboard.press("KeyJ")
    assert "next" not in requests()


def test_no_banner_or_talk_lies_over_an_overlay(in_lobby):
    ada, line = in_lobby(PHONE)
    staged = Staged(line, rivals=7)
    staged.you.effects = dict.fromkeys(staged.you.effects, 300)
    stop_timers(ada)
    line.sockets[-1].send(json.dumps({"type": "restarted"}))
    parts = ada.page.locator(
        ".hud .plate, .effects li, .feed li, .room-notice, .death > :not(.glyph), .results"
    )

    def expect_apart(shown):
        expect(shown).to_be_visible()
        for size in (SMALL_PHONE, (844, 390), DESKTOP):
            ada.resize(*size)
            assert parts.evaluate_all(MISPLACED) == [], size

    expect_apart(ada.page.locator(".effects li").last)
    staged.wound(0)
    expect_apart(ada.death)
    staged.end(*staged.rivals[:2])
    expect_apart(ada.results)
