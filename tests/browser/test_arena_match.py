"""Whole arena matches on a real server, played through the page."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser import dueling_ground
from tests.browser.arena import Fighter, Fingers
from tests.browser.chromium import PHONE, Visitors
from tests.support.arena_players import ENDLESS, see
from tests.support.client import Guest
from tests.support.server import Server

SMALL_WINDOW = (800, 600)
# A hurried match can be over again between two looks at the page.
NOTE_PHASES = """(hud) => {
  window.phases = [];
  new MutationObserver(() => phases.push(hud.dataset.phase))
    .observe(hud, { attributeFilter: ["data-phase"] });
}"""


@pytest.fixture(scope="module")
def server(new_storage):
    with Server(new_storage(), program=dueling_ground.PROGRAM, RATE_LIMITS="off") as running:
        yield running


@pytest.fixture(scope="module")
def visitors(browser, server):
    with closing(Visitors(browser, server)) as made:
        yield made


def test_two_players_see_each_other_move_fight_fall_and_respawn(visit, server, open_arena):
    address = open_arena(min_players=3, **ENDLESS)
    ada = Fighter.of(visit("Ada", SMALL_WINDOW), scene=True).enter(address, "demon")
    bo = Fighter.of(visit("Bo", PHONE)).enter(address, "archer")
    expect(ada.page.locator(".banner")).to_contain_text("Waiting for 1 more player")

    # A corner stops both on one spot, however slow the machine.
    x, z = (1 if a + b > 0 else -1 for a, b in zip(ada.spot(), bo.spot(), strict=True))
    keys = ["KeyD" if x > 0 else "KeyA", "ArrowDown" if z > 0 else "ArrowUp"]
    for key in keys:
        ada.page.keyboard.down(key)
    thumb = Fingers(bo.page)
    thumb.put(0, 100, 600)
    thumb.put(0, 100 + 60 * x, 600 + 60 * z)
    ada.wait_for_spot(f"x === {30 * x} && z === {30 * z}", "Bo")
    bo.wait_for_spot(f"x === {30 * x} && z === {30 * z}", "Ada")

    with closing(Guest(server, "Cy").join(ada.code)) as cy:
        see(cy, lambda view: view["phase"] == "playing" and not view["players"][0]["immune_ms"])
    bo.expect_phase("playing")
    bo.pad("melee").dispatch_event("click")
    expect(ada.health).to_have_text("90")
    expect(bo.dot("Ada")).to_have_attribute("data-hp", "90")

    for key in ("KeyJ", "KeyK"):
        ada.page.keyboard.down(key)
    expect(bo.death).to_contain_text("Ada got you.")
    for key in ("KeyJ", "KeyK"):
        ada.page.keyboard.up(key)
    expect(ada.dot("Bo")).to_have_attribute("data-hp", "0")
    bo.wait_for("[data-does='respawn']:enabled")
    thumb.put(1, 300, 300)
    expect(bo.death).to_be_hidden()
    expect(ada.dot("Bo")).not_to_have_attribute("data-hp", "0")


def test_a_match_counts_down_ends_and_restarts(visit, open_arena):
    ada = Fighter.of(visit("Ada", SMALL_WINDOW)).enter(
        open_arena(target_score=0, duration_seconds=1)
    )

    expect(ada.results.get_by_role("heading")).to_have_text("You win the match!")
    expect(ada.results.locator("li .name-tag")).to_have_text(["Ada"])
    expect(ada.page.locator("[data-voice='polite']")).to_contain_text("You win the match!")
    ada.wait_for("[data-does='next']:focus")
    ada.hud.evaluate(NOTE_PHASES)
    ada.page.keyboard.press("Enter")

    ada.page.wait_for_function("() => phases.at(-1) === 'game_over'")
    assert ada.page.evaluate("() => phases") == ["countdown", "playing", "game_over"]
