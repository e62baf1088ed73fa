"""The waiting room, seats and chat."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser import uno
from tests.browser.chromium import PHONE
from tests.browser.looking import misplaced, stop_timers
from tests.support.client import Guest

KEEP_SOCKETS = """window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); sockets.push(this); }
}"""


def test_a_crowded_waiting_room_its_notice_and_its_menu_fit_every_screen(visit, seat_table):
    ada = seat_table(visit("Ada", PHONE), 9).host
    stop_timers(ada)
    ada.manage("Bo", "Make host")
    ada.close_dialog()
    expect(ada.page.locator(".setup .room-notice")).to_have_text("Bo is now the host.")
    parts = ".room :is(a, button:not(.seat-action), input, img, .seat, .invite-code, .room-notice)"
    assert misplaced(ada, parts) == {}
    ada.tap("Menu")
    assert misplaced(ada, "dialog :is(a, button)") == {}


def test_teaching_partners_and_a_tv_are_shown_and_the_rules_can_be_shared(visit, server):
    host = Guest(server, "Ada")
    code = host.create_room(teaching=True, rules={"partners": True, "jump_in": True})
    ada = host.join(code)
    for _ in range(3):
        ada.do("add_bot", level="normal")
    wen = visit("Wen", PHONE).join(code, "Watch instead")
    note = wen.room.get_by_text("Watchers see every hand")
    expect(note).to_be_visible()
    expect(wen.page.locator(".seat .team-badge")).to_have_text(["A", "B", "A", "B"])
    tv = host.open(code, "?tv=1")
    expect(wen.page.get_by_role("img", name="1 TV is connected")).to_be_visible()

    ada.do("start")
    expect(wen.room).to_contain_text("You saw the hands")
    expect(note).to_be_visible()
    wen.tap("Round 1")
    expect(wen.dialog.locator(".team-badge")).to_have_text(["A", "A", "B", "B"])
    wen.close_dialog()
    wen.open_menu("Rules")
    expect(wen.dialog.locator(".changed dt")).to_have_text(["Jump-in", "Partners"])
    link = urlsplit(wen.page.get_by_label("Link to a new room with these rules").input_value())
    assert (link.path, link.query) == ("/games/uno/new", "jump_in=true&partners=true")
    tv.close()
    ada.close()


def test_the_host_changes_the_rules_and_the_bots_and_a_guest_sees_it(visit):
    ada, bo = visit("Ada", PHONE), visit("Bo")
    code = ada.create_room(seats=4)
    expect(ada.button("Start")).to_be_disabled()
    expect(ada.button("Start")).to_have_accessible_description(re.compile(r"\w"))
    bo.join(code)
    expect(bo.button("Add bot")).to_have_count(0)

    for seated in (3, 4):
        ada.tap("Add bot")
        expect(bo.seat_names).to_have_count(seated)
    expect(ada.button("Add bot")).to_be_disabled()
    ada.tap(ada.seat(2).get_by_role("button"))
    expect(bo.seat_names).to_have_count(3)

    ada.tap(ada.page.get_by_text("Game and rules"))
    ada.button("Save").wait_for()
    ada.fill_settings(jump_in=True, hand_size=12, turn_seconds=30)
    ada.tap("Save")
    expect(ada.dialog).to_be_hidden()
    changes = bo.page.locator(".rule-changes span")
    expect(changes).to_have_text(["Jump-in", "Cards dealt: 12", "30 seconds a turn"])

    ada.tap("Start")
    expect(bo.hand.nth(11)).to_be_visible()


def test_copy_works_over_plain_http(visit):
    ada = visit("Ada", on_lan=True)
    ada.create_room()
    ada.tap("Copy")
    expect(ada.button("Copied")).to_be_visible()
    message = ada.page.get_by_label("Message", exact=True)
    message.press("ControlOrMeta+V")
    expect(message).to_have_value(ada.page.url)


def test_a_refresh_keeps_the_seat_the_hand_the_log_and_the_chat(deal):
    ada, table = deal("R1 R2 B3", "R6 G1 G2")
    uno.play(ada, "R1")
    table.move(1, "play R6")
    table.sockets[0].do("chat", text="Your go")
    ada.say("One moment")

    ada.page.reload()
    ada.expect_hand("R2 B3")
    ada.tap(ada.status)
    expect(ada.dialog.get_by_role("listitem")).to_contain_text(["Bo played Red 6.", "You played"])
    ada.close_dialog()
    uno.play(ada, "R2")
    ada.open_chat()
    expect(ada.chat_lines.locator("p")).to_have_text(["Your go", "One moment"])
    expect(ada.chat_lines.first.locator("time")).to_have_text(re.compile(r"\d:\d\d"))


def test_a_watcher_who_sits_keeps_the_seat_through_a_reconnect_and_a_refresh(visit, server):
    host = Guest(server, "Ada")
    code = host.create_room()
    socket = host.join(code)
    wen = visit("Wen")
    wen.page.add_init_script(KEEP_SOCKETS)
    wen.join(code, "Watch instead")
    expect(wen.page).to_have_url(f"/r/{code}?watch=1")
    wen.tap("Take a seat")
    expect(wen.page).to_have_url(f"/r/{code}")

    wen.page.evaluate("() => sockets[0].close()")
    wen.page.wait_for_function("() => sockets[1]?.readyState === WebSocket.OPEN")
    socket.do("start")
    expect(wen.hand.nth(6)).to_be_visible()
    wen.page.reload()
    expect(wen.hand.nth(6)).to_be_visible()
    socket.close()


def test_leaving_a_match_asks_first_and_hands_the_seat_to_a_bot(deal):
    ada, table = deal("R1 R2 B3", "G1 G2")
    ada.open_menu("Leave")
    expect(ada.dialog).to_contain_text("A bot will play your cards, and you come last.")
    ada.tap("Leave")
    expect(ada.page).to_have_url("/")
    (bo,) = table.sockets
    bo.until(lambda: bo.state and bo.view["hand_sizes"] == [2, 2])


def test_a_leavers_other_tab_can_take_the_seat_back(deal):
    ada, _ = deal("R1 R2 B3", "G1 G2", turn=1)
    other_tab = ada.page.context.new_page()
    other_tab.goto(ada.page.url)
    other_tab.get_by_role("button", name="Menu").tap()
    for _ in ("in the menu", "to confirm"):
        other_tab.get_by_role("button", name="Leave").tap()
    expect(ada.hand).to_have_count(0)
    ada.tap("Take your seat back")
    ada.expect_hand("R1 R2 B3")


def test_a_late_arrival_gets_a_seat_that_was_left_after_the_match(visit, seat_table):
    table = seat_table(visit("Ada"), target=0)
    ada, (bo,) = table.host, table.sockets
    ada.page.goto(f"/r/{table.code}/settings")
    ada.fill_settings(seats=2)
    ada.tap("Save")
    table.start()
    table.arrange(hands=["R1", "G1"], discard="R5")
    wen = visit("Wen", PHONE).join(table.code)
    uno.play(ada, "R1")
    expect(wen.sheet).to_contain_text("You are first in the queue.")
    expect(ada.sheet).to_contain_text("Queued for the next match: Wen")
    bo.do("leave")
    ada.tap("Rematch")
    expect(wen.hand.nth(6)).to_be_visible()
    expect(ada.seat_names).to_have_text(["Ada", "Wen"])


def test_a_full_room_without_watchers_asks_no_name_until_a_seat_is_free(visit):
    ada, bo = visit("Ada"), visit("Bo", PHONE)
    code = ada.create_room(seats=2, watchers=False)
    ada.tap("Add bot")
    expect(ada.seat_names).to_have_count(2)
    bo.page.goto(f"/r/{code}")
    expect(bo.page.get_by_label("Your name")).to_have_count(0)
    ada.tap(ada.seat(1).get_by_role("button"))
    expect(ada.seat_names).to_have_count(1)
    bo.tap(bo.page.get_by_role("link", name="Try again"))
    expect(bo.button("Join")).to_be_visible()


def test_markup_in_names_and_chat_stays_text(visit, seat_table):
    name, line = "<u>Bo</u>", "<img src=x> <u>%(name)s</u> &amp;"
    ada = visit("<u>Ada</u>")
    table = seat_table(ada, names=[name])
    table.sockets[0].do("chat", text=line)
    expect(ada.seat(1).locator(".bubble")).to_have_text(line)
    table.start()
    table.arrange(hands=["B1 B2", "R1"], discard="R5", turn=1)
    table.move(1, "play R1")

    expect(ada.seat_names).to_have_text([ada.name, name])
    expect(ada.chat_lines.locator("p")).to_have_text([line])
    expect(ada.page.locator(".move-log")).to_contain_text(f"{name} played Red 1.")
    expect(ada.sheet.get_by_role("heading")).to_have_text(f"{name} wins the round!")
    expect(ada.page.locator("u, img[src='x']")).to_have_count(0)
