"""The host's tools and the queue, through the page."""

import json

from playwright.sync_api import expect

from tests.browser import uno
from tests.browser.chromium import PHONE, SMALL_PHONE
from tests.browser.line import Line
from tests.support.client import Guest
from tests.support.positions import query

WITH_A_SECOND_GAME = """document.addEventListener("readystatechange", () => {
  const config = document.getElementById("page");
  if (!config) return;
  const page = JSON.parse(config.textContent);
  page.games.push({ slug: "snap", name: "Snap" });
  config.textContent = JSON.stringify(page);
}, { once: true })"""


def switch(person, name):
    return person.dialog.get_by_role("switch", name=name)


def turn_on(person, name):
    person.tap(switch(person, name))
    expect(switch(person, name)).to_be_checked()


def test_the_host_reorders_seats_by_touch_and_by_keyboard(visit, seat_table):
    ada = visit("Ada", SMALL_PHONE)
    bo = seat_table(ada, 4).sockets[0]
    order = ada.dialog.locator("li bdi")
    ada.tap("People")
    ada.tap("Move Di up")
    expect(order).to_have_text(["Ada", "Bo", "Di", "Cy"])

    ada.button("Move Bo down").focus()
    for expected in (["Ada", "Di", "Bo", "Cy"], ["Ada", "Di", "Cy", "Bo"]):
        ada.page.keyboard.press("Enter")
        expect(order).to_have_text(expected)
        expect(ada.button("Move Bo down")).to_be_focused()
    expect(ada.button("Move Bo down")).to_be_disabled()
    bo.until(lambda: bo.seat == 3)


def test_the_host_mutes_and_then_removes_a_player_who_is_told_why(visit):
    ada, bo = visit("Ada", PHONE), visit("Bo")
    bo.join(ada.create_room())
    ada.tap(ada.seat(1).get_by_role("button"))
    ada.tap("Mute")
    expect(bo.page.locator(".chat")).to_contain_text("The host has muted you.")
    expect(bo.page.locator(".chat")).not_to_contain_text("Say hello")
    expect(bo.button("Send")).to_have_count(0)
    ada.tap("Unmute")
    bo.say("Sorry")

    ada.tap("Remove")
    ada.tap("Cancel")
    ada.tap("Remove")
    expect(ada.dialog.get_by_role("heading")).to_have_text("Remove Bo?")
    ada.tap("Remove")
    bo.expect_shut_out("You were removed")
    expect(ada.seat_names).to_have_text(["Ada"])


def test_handing_over_moves_the_hosts_tools(deal):
    ada, table = deal("R1 R2", "G1 G2")
    ada.manage("Bo", "Make host")
    expect(ada.dialog).to_contain_text("Bo is now the host.")
    expect(ada.dialog.get_by_role("button")).to_have_count(1)
    table.sockets[0].do("end_match")
    expect(ada.page.get_by_text("Waiting for Bo to start")).to_be_visible()


def test_a_newcomer_is_told_of_a_locked_a_full_and_a_closed_room(visit, server):
    ada, bo = visit("Ada"), visit("Bo", PHONE)
    bo.create_room()
    code = ada.create_room(seats=2, watchers=False)
    ada.tap("Add bot")
    ada.tap("People")
    turn_on(ada, "Lock the room")
    bo.page.goto(f"/r/{code}")
    bo.expect_shut_out("This room is locked")

    ada.tap(switch(ada, "Lock the room"))
    expect(switch(ada, "Lock the room")).not_to_be_checked()
    bo.tap(bo.link("Try again"))
    bo.expect_shut_out("This room is full")

    query(
        server,
        "UPDATE game_room SET status = 'expired', revision = revision + 1 WHERE code = %s",
        code,
    )
    ada.expect_shut_out("This room has closed")


def test_the_host_starts_a_round_without_a_straggler_and_ends_the_match(deal):
    ada, _ = deal("R1", "G1 G2")
    uno.play(ada, "R1")
    ada.tap("Next round")
    expect(ada.sheet).to_contain_text("Waiting for Bo")
    ada.tap("Start anyway")
    expect(ada.button("Round 2")).to_be_visible()

    ada.open_menu("End match")
    ada.tap("Play on")
    ada.open_menu("End match")
    ada.tap("End match")
    expect(ada.dialog).to_be_hidden()
    expect(ada.button("Start")).to_be_enabled()
    expect(ada.seat_names).to_have_text(["Ada", "Bo"])


def test_the_host_changes_the_rules_after_a_match_with_seats_kept(deal):
    ada, _ = deal("R1", "G1 G2", rules={"target": 0})
    uno.play(ada, "R1")
    ada.tap("Game and rules")
    ada.button("Save").wait_for()
    ada.fill_settings(hand_size=5)
    ada.tap("Save")
    ada.tap("Start")
    expect(ada.seat_names).to_have_text(["Ada", "Bo"])
    expect(ada.hand.nth(4)).to_be_visible()
    ada.open_menu("Rules")
    expect(ada.dialog.locator(".changed")).to_contain_text(["Cards dealt"])


def test_a_page_asks_for_another_game_and_reloads_when_the_room_has_one(visit):
    ada = visit("Ada")
    line = Line(ada.page)
    ada.page.add_init_script(WITH_A_SECOND_GAME)
    ada.create_room()
    line.answer_for_server = lambda sent: sent["type"] == "change_game" and {"type": "ack"}
    ada.open_menu("Game and rules")
    ada.tap("Snap")
    line.until(lambda: any(sent.get("game") == "snap" for sent in line.sent), "the request")
    with ada.page.expect_event("load"):
        line.sockets[-1].send(json.dumps(line.received[0] | {"game": "snap"}))


def test_a_late_arrival_queues_leaves_the_queue_and_takes_a_bots_seat(visit, seat_table, server):
    table = seat_table(visit("Ada"))
    ada = table.host
    ada.tap("Add bot")
    expect(ada.seat_names).to_have_count(3)
    table.start()
    table.arrange(hands=["R1 R2", "G1 G2", "B1 B2"], discard="R5")
    table.sockets.append(Guest(server, "Zoe").join(table.code))
    wen = visit("Wen", SMALL_PHONE).join(table.code)
    expect(wen.page.get_by_text("You are number 2 in the queue.")).to_be_visible()

    wen.tap("Leave the queue")
    expect(wen.page).to_have_url(f"/r/{table.code}?watch=1")
    wen.page.reload()
    wen.tap("Join the queue")
    expect(wen.page).to_have_url(f"/r/{table.code}")

    expect(wen.button("Take a bot's seat")).to_have_count(0)
    ada.tap("People")
    turn_on(ada, "Watchers may take bots' seats")
    wen.tap("Take a bot's seat")
    wen.expect_hand("B1 B2")
    expect(ada.seat_names).to_have_text(["Ada", "Bo", "Wen"])
