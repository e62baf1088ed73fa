"""A table goes on when someone is away or slow, when it is paused, and when the server restarts."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import uno
from tests.browser.chromium import DESKTOP, PHONE, Visitors
from tests.browser.person import IS_CUT
from tests.support.server import Server

GRACE = 4
KEEP_TEXTS = """(element) => {
  window.texts = [];
  new MutationObserver(() => texts.push(element.textContent))
    .observe(element, { subtree: true, characterData: true });
}"""


@pytest.fixture(scope="module")
def impatient_site(browser, new_storage):
    with Server(new_storage(), RATE_LIMITS="off", RECONNECT_GRACE_SECONDS=GRACE) as server:
        visitors = Visitors(browser, server)
        yield visitors
        visitors.close()


@pytest.fixture
def visit(impatient_site):
    """People on a server of this module's own, which has a short grace and may be killed."""
    yield impatient_site
    faults = impatient_site.dismiss()
    assert [fault for fault in faults if "WebSocket connection" not in fault] == []


def test_a_game_goes_on_through_a_server_restart_with_no_reload(visit):
    ada, bo = visit("Ada", PHONE), visit("Bo")
    bo.join(ada.create_room())
    ada.tap("Start")
    ada.reach(0)
    ada.arrange(hands=["R1 R2 B3 B4", "R6 G1 G2"], discard="R5")
    uno.play(ada, "R1")
    for person in (ada, bo):
        uno.expect_top(person, "R1")
        person.page.evaluate("() => { window.sameLoad = true }")

    ada.server.kill()
    for person in (ada, bo):
        expect(person.button("Retry")).to_be_visible()
    ada.server.start()
    for person in (ada, bo):
        person.page.evaluate("() => dispatchEvent(new Event('online'))")

    expect(bo.card("R6")).to_contain_class("playable")
    uno.play(bo, "R6")
    uno.expect_top(ada, "R6")
    ada.expect_hand("R2 B3 B4")
    uno.play(ada, "R2")
    uno.expect_top(bo, "R2")
    assert all(person.page.evaluate("() => window.sameLoad") for person in (ada, bo))


def test_the_table_counts_down_for_someone_away_until_a_bot_steps_in(deal):
    ada, table = deal("R1 R2 B3", "R6 G1 G2", turn=1)
    (bo,) = table.sockets
    ada.status.evaluate(KEEP_TEXTS)
    bo.close()
    expect(ada.seat(1).get_by_role("img", name="A bot is playing")).to_be_visible()
    uno.expect_top(ada, "R6")
    shown = ada.page.evaluate("() => window.texts")
    assert {f"Bo is away. A bot steps in at 0:0{left}" for left in (2, 1)} <= set(shown)

    table.sockets[0] = bo.guest.join(table.code)
    expect(ada.seat(1).locator(".seat-badge")).to_have_count(0)


def test_a_bot_plays_on_request_until_one_tap_takes_the_seat_back(deal):
    ada, _ = deal("R1 B2 B3", "R6 G1 G2")
    ada.open_menu("Let a bot play")
    uno.expect_top(ada, "R1")
    ada.page.reload()
    expect(ada.status).to_have_text("A bot is playing for you")
    ada.tap("Take your seat back")
    expect(ada.status).to_have_text("Bo's turn")


def test_the_others_can_hand_a_slow_seat_to_a_bot(deal):
    ada, _ = deal("R1 R2 B3", "R6 G1 G2", turn=1)
    ada.tap("Let a bot play for Bo")
    uno.expect_top(ada, "R6")


def test_news_beside_the_offer_of_a_bot_is_not_cut_off(visit, seat_table):
    ada = visit("Ada", (640, 300))
    table = seat_table(ada, 2, names=["Wolfgang-Maximiliane"])
    table.start()
    table.arrange(hands=["R1 R2", "G1 G2"], discard="R5", turn=1)
    expect(ada.button("Let a bot play for Wolfgang-Maximiliane")).to_be_visible()
    table.sockets[0].close()
    expect(ada.status).to_contain_text("is away")
    assert not ada.status.evaluate(IS_CUT)


def test_a_pause_says_who_paused_and_freezes_the_timer_until_resume(deal):
    ada, table = deal("R1 R2 B3", "R6 G1 G2", rules={"turn_seconds": 60})
    (bo,) = table.sockets
    bo.do("pause")
    expect(ada.status).to_have_text("Bo paused the game")
    expect(ada.page.get_by_role("timer")).to_have_text(re.compile(r"^\d:\d\d left in this turn$"))
    expect(ada.page.locator(".status .turn-ring")).to_have_css("--running", "paused")
    expect(uno.action(ada, "draw")).to_be_disabled()
    ada.tap("Resume")
    expect(ada.card("R1")).to_contain_class("playable")
    uno.play(ada, "R1")
    ada.open_menu("Pause")
    bo.until(lambda: bo.room["paused_by"] == "Ada")


def test_when_the_host_leaves_all_are_told_who_took_over(visit, seat_table):
    table = seat_table(visit("Ada", DESKTOP), 1)
    mei = visit("Mei", PHONE).join(table.code)
    table.start()
    table.host.page.close()
    expect(mei.page.locator(".status")).to_contain_text("Mei is now the host")
    mei.page.reload()
    mei.open_chat()
    expect(mei.chat_lines).to_have_text(["Mei is now the host."])
