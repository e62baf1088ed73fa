"""A page whose own connection fails."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser import uno
from tests.browser.chromium import PHONE, Visitors
from tests.browser.line import Line

UNAVAILABLE = {"type": "error", "code": "unavailable", "message": "The database is away."}
TOO_FAST = {"type": "error", "code": "rate_limited", "message": "Wait."}
BECOME_VISIBLE = "() => document.dispatchEvent(new Event('visibilitychange'))"


def send_card(person, code):
    for _ in ("to select", "to play"):
        uno.tap_card(person, code)


@pytest.fixture
def stopped_clock(browser, server, deal):
    """As `tapped`, but the page's timers run only when the test says so."""
    # A profile keeps its stand-in clock, so this one is not shared.
    visit = Visitors(browser, server)
    ada = visit("Ada", PHONE)
    line = Line(ada.page)
    ada.page.clock.install(time=0)
    ada.page.clock.pause_at(60)
    _, table = deal("R1 B3", "RD R6 G2", host=ada, turn=1)
    yield ada, table, line
    assert visit.close() == []


@pytest.mark.parametrize("arrived", [True, False], ids=["its answer is lost", "it is lost"])
def test_a_move_sent_as_the_socket_dies_is_made_once(tapped, arrived):
    ada, table, line = tapped
    (bo,), version = table.sockets, ada.version
    line.go_dead(requests_arrive=arrived)
    send_card(ada, "R1")
    expect(ada.card("R1").locator(".spinner")).to_have_css("opacity", "1")
    send_card(ada, "R2")
    if arrived:
        bo.reach(version + 1)
    line.cut()

    ada.expect_hand("R2 B3")
    line.until(lambda: len(line.moves) == 2, "the resend")
    assert line.moves[0] == line.moves[1]
    assert line.moves[1]["match"] == bo.until(lambda: bo.state)["match"]
    table.move(1, "play R6")
    uno.play(ada, "R2")
    assert ada.version == version + 3


def test_a_move_that_meets_a_passing_refusal_is_sent_again_under_its_id(tapped):
    ada, _, line = tapped
    refusals = [UNAVAILABLE, TOO_FAST | {"retry_after": 1}]
    line.answer_for_server = lambda sent: sent["type"] == "move" and refusals and refusals.pop()
    uno.play(ada, "R1")
    ada.expect_hand("R2 B3")
    first, second, third = line.moves
    assert first == second == third


def test_a_move_is_given_back_if_the_database_stays_away(tapped):
    ada, _, line = tapped
    line.answer_for_server = lambda sent: sent["type"] == "move" and UNAVAILABLE
    send_card(ada, "R1")
    expect(ada.status).to_have_text(UNAVAILABLE["message"])
    assert len({move["id"] for move in line.moves}) == 1
    line.answer_for_server = lambda sent: None
    uno.play(ada, "R1")


def test_a_double_tap_on_uno_calls_once(tapped):
    ada, table, line = tapped
    table.arrange(hands=["R1 R2", "R6 G1 G2"], discard="R5")
    uno.play(ada, "R1")
    line.go_dead()
    for _ in range(2):
        ada.tap(uno.action(ada, "uno"))
    line.cut()
    expect(ada.latest).to_have_text("You called UNO!")
    assert len({move["id"] for move in line.moves if move["move"] == "uno"}) == 1


def test_a_second_tap_on_resume_does_not_draw_from_the_pile_beneath_it(stopped_clock):
    ada, table, line = stopped_clock
    table.move(1, "play R6")
    ada.page.clock.run_for(1000)
    table.sockets[0].do("pause")
    ada.tap("Resume")
    expect(ada.card("R1")).to_contain_class("playable")
    ada.tap(ada.page.locator(".stock"), force=True)
    uno.play(ada, "R1")
    assert [sent["move"] for sent in line.moves] == ["play R1"]


def test_a_second_tap_on_next_round_does_not_draw_in_the_new_round(stopped_clock):
    ada, table, line = stopped_clock
    table.arrange(hands=["R1 B3", "R6"], discard="R5", turn=1)
    table.move(1, "play R6")
    table.sockets[0].do("next")
    ada.page.clock.run_for(1500)
    ada.tap("Next round")
    expect(ada.button("Round 2")).to_be_visible()
    table.arrange(hands=["R1 B3 B4", "R6 G2"], discard="R5", draw="Y1 Y2")
    ada.tap(uno.action(ada, "draw"), force=True)
    uno.play(ada, "R1")
    assert [sent["move"] for sent in line.moves] == ["play R1"]


def test_offline_the_table_stays_with_moves_off_and_retry_replays_nothing(stopped_clock):
    ada, table, line = stopped_clock
    (bo,) = table.sockets
    line.refuse_with = 4503
    line.cut()
    line.until(lambda: ada.page.clock.run_for(500) or ada.button("Retry").count(), "Retry")
    expect(ada.page.locator(".reconnecting")).to_contain_text("Reconnecting")
    ada.expect_hand("R1 B3")
    bo.reach(ada.version)
    bo.move("play RD")

    line.refuse_with = None
    line.until(lambda: line.turned_away == len(line.sockets) - 1, "the last try to fail")
    ada.tap("Retry")
    expect(ada.room).to_have_attribute("data-version", str(bo.version))
    ada.expect_hand("R1 Y1 Y2 B3")
    expect(ada.page.locator(".flash")).to_have_count(0)

    bo.move("play R6")
    expect(uno.action(ada, "draw")).to_be_enabled()
    line.cut()
    expect(uno.action(ada, "draw")).to_be_disabled()
    expect(ada.page.locator(".playable")).to_have_count(0)


def test_a_dead_socket_is_replaced_on_becoming_visible_and_on_a_missed_heartbeat(stopped_clock):
    ada, table, line = stopped_clock
    line.go_dead()
    ada.page.evaluate(BECOME_VISIBLE)
    ada.page.clock.run_for(2100)
    line.until(lambda: len(line.sockets) == 2, "a new socket")
    (bo,) = table.sockets
    bo.reach(ada.version)
    bo.move("play RD")
    ada.expect_hand("R1 Y1 Y2 B3")

    line.go_dead()
    bo.move("play R6")
    ada.page.clock.run_for(20_000)
    uno.expect_top(ada, "R6")
    assert len(line.sockets) == 3


def test_a_page_that_is_told_to_slow_down_says_why_and_for_how_long(tapped):
    ada, _, line = tapped
    line.sockets[-1].send(json.dumps(TOO_FAST | {"id": None, "retry_after": 90}))
    line.cut(4429)
    expect(ada.page.locator(".reconnecting")).to_contain_text("Too many requests")
    expect(ada.page.get_by_role("timer")).to_have_text(re.compile(r"Trying again in 1:\d\d"))
    ada.page.evaluate(BECOME_VISIBLE)
    expect(ada.card("R1")).to_contain_class("playable")


def test_a_renewed_cookie_goes_unnoticed_and_a_lost_one_signs_the_page_out(tapped):
    ada, _, line = tapped
    line.cut(4401)
    line.until(lambda: len(line.sockets) == 2, "a second try")
    expect(ada.card("R1")).to_contain_class("playable")

    ada.page.context.clear_cookies()
    line.cut(4401)
    ada.expect_shut_out("You are signed out")
    ada.tap(ada.link("Join again"))
    expect(ada.page.get_by_label("Your name")).to_be_visible()
