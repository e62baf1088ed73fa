"""Whole matches, from the home page to the rematch."""

import re

from playwright.sync_api import expect

from tests.browser import uno
from tests.browser.chromium import PHONE, SMALL_PHONE

# A random deal can run to hundreds of moves. Ada wins this one in 17, and leaves the others
# with YD G2 B9 BS and Y2 Y6 G9.
SHORT_DEAL = {
    "hands": ["R1 G7 B3 W", "R8 YD BS", "Y2 G8 B4"],
    "discard": "R5",
    "draw": "B9 Y6 G2 R4 B7 B1 G9 Y8",
}


def play_to_the_end(players, watcher):
    on_turn = watcher.page.locator(".seat.on-turn")
    while on_turn.count():
        player = players[int(on_turn.get_attribute("data-seat"))]
        player.reach(watcher.version)
        uno.take_turn(player)
        watcher.reach(player.version)


def test_three_people_and_a_watcher_meet_chat_and_play_a_match_to_its_end(visit):
    ada = visit("Ada", SMALL_PHONE, on_lan=True)
    bo, cy, wen = visit("Bo", on_lan=True), visit("Cy"), visit("Wen", PHONE)
    code = ada.create_room(target=0)
    assert ada.page.evaluate("() => isSecureContext") is False

    link = ada.page.get_by_label("Invite link").input_value()
    assert link == f"http://party.local:{ada.server.port}/r/{code}"
    bo.follow(link)
    cy.join(code)
    wen.join(code, "Watch instead")
    expect(ada.seat_names).to_have_text(["Ada", "Bo", "Cy"])
    expect(ada.page.get_by_role("img", name="Watching: Wen")).to_be_visible()

    bo.say("Good luck")
    ada.say("You too")
    ada.close_dialog()
    expect(cy.chat_lines.locator("p")).to_have_text(["Good luck", "You too"])
    expect(wen.button("Chat, 2 new messages")).to_be_visible()

    ada.tap("Start")
    wen.reach(0)
    expect(wen.hand).to_have_count(0)
    for player in (ada, bo, cy):
        expect(player.hand.nth(6)).to_be_visible()
    ada.arrange(**SHORT_DEAL)
    wen.reach(ada.version)
    play_to_the_end([ada, bo, cy], wen)

    expect(ada.sheet.get_by_role("heading")).to_have_text("You win the match!")
    for person in (bo, cy, wen):
        expect(person.sheet.get_by_role("heading")).to_have_text("Ada wins the match!")
        expect(person.sheet.locator(".score-gain")).to_have_text("+68")


def test_play_bots_deals_a_hand_in_one_tap_and_the_bots_play(visit):
    ada = visit("Ada", PHONE)
    ada.page.goto("/")
    ada.give_name()
    play = ada.page.get_by_role("region", name="UNO").get_by_role("button", name="Play bots")
    ada.page.keyboard.press("Enter")
    expect(play).to_be_focused()
    ada.tap(play)
    expect(ada.hand.nth(6)).to_be_visible()

    ada.arrange(
        hands=["R1 R2 B3", *["R3 G1 G2", "R4 Y1 Y2", "R6 B1 B2"][: ada.seat_names.count() - 1]],
        discard="R5",
    )
    uno.play(ada, "R1")
    uno.expect_card_count(ada, 1, 2)


def test_scores_run_on_through_the_next_round_to_the_target_and_a_rematch(deal):
    ada, table = deal("R1", "G9 W", "BS", rules={"target": 100})
    totals = ada.sheet.locator(".score-total")
    uno.play(ada, "R1")
    expect(ada.sheet.get_by_role("heading")).to_have_text("You win the round!")
    expect(totals).to_have_text([re.compile(r"\+79\s+79/100"), "0/100", "0/100"])
    expect(ada.sheet.locator(".score-hand")).to_contain_text(["Went out", "59 points", "20 points"])

    table.sockets[0].do("next")
    expect(ada.sheet.get_by_role("listitem").filter(has_text="Bo")).to_contain_text("Ready")
    ada.tap("Next round")
    expect(ada.sheet).to_contain_text("Waiting for Cy…")
    table.sockets[1].do("next")
    ada.tap("Round 2")
    expect(ada.dialog.locator(".score-total")).to_have_text(["79/100", "0/100", "0/100"])
    ada.close_dialog()

    table.arrange(hands=["W W4", "R1", "B2"], discard="R5", turn=1, scores=[79, 0, 90])
    table.move(1, "play R1")
    expect(ada.sheet.get_by_role("heading")).to_have_text("Bo wins the match!")
    expect(ada.sheet.locator("bdi")).to_have_text(["Bo", "Cy", "Ada"])

    for socket in table.sockets:
        socket.do("next")
    ada.tap("Rematch")
    expect(ada.sheet).to_be_hidden()
    expect(ada.hand.nth(6)).to_be_visible()
    ada.tap("Round 1")
    expect(ada.dialog.locator(".score-total")).to_have_text(["0/100"] * 3)
    expect(ada.dialog.get_by_role("img", name="1 win tonight")).to_be_visible()


def test_a_winning_partner_is_told_that_they_won(deal):
    ada, table = deal("G1", "G2", "R1", "G3", rules={"partners": True}, turn=2)
    table.move(2, "play R1")
    expect(ada.sheet.get_by_role("heading")).to_have_text("You and Cy win the round!")


def test_with_low_scoring_the_lowest_total_heads_the_scores(deal):
    ada, _ = deal("R1", "G1", "B1", rules={"scoring": "low"}, scores=[50, 90, 10])
    ada.open_menu("Scores")
    expect(ada.dialog.locator("bdi")).to_have_text(["Cy", "Ada", "Bo"])
