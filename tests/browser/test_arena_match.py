"""Whole arena matches on a real server, played through the page."""

from contextlib import closing

from playwright.sync_api import expect

from tests.browser.arena import Fighter, Fingers
from tests.browser.chromium import PHONE
from tests.support.client import Guest

UNREACHABLE = 5000
# Ten blows, a second or two apart.
DYING_MS = 60_000


def test_two_players_see_each_other_move_fight_fall_and_respawn(visit, server, open_arena):
    address = open_arena(min_players=3, target_score=UNREACHABLE)
    ada = Fighter.of(visit("Ada")).enter(address, "demon")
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
        ada_id, bo_id = (cy.room["seats"][cy.names.index(name)]["id"] for name in ("Ada", "Bo"))

        def has_hit(attacker, victim):
            blows = [event for _, events in cy.snapshots for event in events if event["amount"]]
            return (attacker, victim) in [(blow["by"], blow["player"]) for blow in blows]

        ada.page.keyboard.down("KeyJ")
        ada.page.keyboard.down("KeyK")
        thumb.put_on(1, bo.pad("melee"))
        cy.until(lambda: has_hit(bo_id, ada_id))
        thumb.lift(1)
        cy.until(lambda: has_hit(ada_id, bo_id))
    expect(bo.dot("Ada")).not_to_have_attribute("data-hp", "100")

    expect(bo.death).to_be_visible(timeout=DYING_MS)
    expect(ada.dot("Bo")).to_have_attribute("data-hp", "0")
    expect(bo.button("Respawn")).to_be_enabled()
    thumb.put(1, 300, 300)
    expect(bo.death).to_be_hidden()
    expect(ada.dot("Bo")).not_to_have_attribute("data-hp", "0")


def test_a_match_counts_down_ends_and_restarts(visit, open_arena):
    ada = Fighter.of(visit("Ada")).enter(open_arena(target_score=0, duration_seconds=1))

    expect(ada.results.get_by_role("heading")).to_have_text("You win the match!")
    expect(ada.results.locator("li .name-tag")).to_have_text(["Ada"])
    expect(ada.page.locator("[data-voice='polite']")).to_contain_text("You win the match!")
    expect(ada.button("Play again")).to_be_focused()
    ada.page.keyboard.press("Enter")

    expect(ada.page.locator(".countdown")).to_be_visible()
    expect(ada.results).to_be_hidden()
    expect(ada.page.get_by_role("timer")).to_have_text("0:01")
