"""The arena page's line to its server: refusals, drops, and solo when there is no server."""

import re

import pytest

from tests.browser.clock import LEEWAY_SECONDS
from tests.browser.links import JOIN, BareLink, profile_of
from tests.support.client import Guest

HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def open_link(browser, server):
    with profile_of(browser, base_url=server.url) as profile:
        profile.clock.install()
        yield lambda path: BareLink(profile.new_page(), path)


@pytest.fixture
def host(server):
    bo = Guest(server, "Bo")
    socket = bo.join(bo.create_room("arena", rules={"min_players": 3}))
    yield socket
    socket.close()


def stop_the_clock(ada):
    ada.page.clock.pause_at(ada("Date.now()") / 1000 + LEEWAY_SECONDS)


def test_rule_32_a_refused_join_is_explained_and_leaves_no_socket(open_link, host):
    ada = open_link(f"/r/{host.code}")
    assert ada.join(name="A" * 25) == "A name can have up to 24 characters."
    host.do("lock", locked=True)
    assert "locked this room" in ada.join()
    host.do("lock", locked=False)
    assert ada.join() == "online"
    host.do("remove", player=ada.me()["id"])
    ada.until("heard.at(-1) === 4410")
    assert ada.join() == "The host took you out of this room."
    ada.page.clock.run_for(20_000)
    assert ada("sockets.map((socket) => socket.readyState >= WebSocket.CLOSING)") == [True] * 3


def test_rule_32_a_full_room_or_a_limit_is_explained_but_a_bare_proxy_is_no_server(
    open_link, server
):
    bo = Guest(server, "Bo")
    host = bo.join(bo.create_room("arena", rules={"max_players": 1}, watchers=False))
    ada = open_link(f"/r/{host.code}")
    assert "no free seat" in ada.join()
    host.close()

    ada.turn_away(4429, {"type": "error", "id": None, "retry_after": 20})
    assert re.fullmatch(r"Too many tries\. Wait 2[0-2] s, then try again\.", ada.join())

    ada.page.route("**/identify/", lambda route: route.fulfill(status=502, body="Bad gateway"))
    assert ada.join(name="Bea") == "solo"


def test_rule_32_a_drop_resumes_the_seat_and_a_dead_socket_is_replaced(open_link, host):
    ada = open_link(f"/r/{host.code}")
    ada.join()
    before = ada.me()
    ada.cut()
    ada.page.clock.run_for(1800)
    assert ada.me() == before
    assert ada("heard") == ["drop", "open", "seat"]

    ada("view = null; sockets.at(-1).onmessage = null")
    ada.page.clock.run_for(3600)
    assert ada.me() == before
    assert ada("sockets.length") == 3


def test_rule_32_tries_back_off_to_ten_seconds_until_the_phone_wakes(open_link, host):
    ada = open_link(f"/r/{host.code}")
    ada.join()
    stop_the_clock(ada)
    ada.turn_away(1006)
    ada.cut()
    ada.page.clock.run_for(50_000)
    waits = ada("tries.slice(1).map((at, index) => at - tries[index])")
    assert 1500 <= waits[0] < 1750
    assert waits[:6] == sorted(waits[:6])
    assert waits[-2:] == pytest.approx([10_000, 10_000], abs=5)

    ada.page.evaluate(HIDE, False)
    assert ada("tries.length") == len(waits) + 2


def test_a_socket_that_is_closing_or_sent_to_another_page_keeps_quiet(open_link, host):
    ada = open_link(f"/r/{host.code}")
    ada.join()
    stop_the_clock(ada)
    sent = ada("""() => {
      const sent = [];
      Object.assign(sockets[0], { send: (frame) => sent.push(frame) }).close();
      link.input({ type: "input" });
      link.request("ping");
      sockets[0].onclose({ code: 4205 });
      return sent;
    }""")
    ada.page.clock.run_for(5000)
    assert (sent, ada("sockets.length")) == ([], 1)


def test_rule_32_a_lost_seat_or_arena_is_joined_afresh_after_play_now(open_link):
    ada = open_link("/arena/")
    assert ada.join() == "online"
    assert ada.page.url.endswith(f"/r/{ada('facts.code')}")
    ada.me()
    ada("link.request('leave')")
    ada.until("you === null")
    ada.cut()
    ada("link.retry()")
    assert ada.me()["hero"] == "mage"

    with ada.page.expect_request("**/api/v1/arenas"):
        ada.cut(4404)
    assert ada.me()["hero"] == "mage"
    assert ada("heard") == ["drop", "open", "seat"]
    ada("link.request('leave')")


def test_rule_33_a_silent_server_gives_solo_and_keeps_no_socket(open_link, host):
    ada = open_link(f"/r/{host.code}")
    ada("Object.defineProperty(WebSocket.prototype, 'onmessage', { set() {} })")
    stop_the_clock(ada)
    ada(f"void ({JOIN})()")
    host.until(lambda: [seat["connected"] for seat in host.room["seats"]] == [True, True])
    ada.page.clock.run_for(2900)
    assert ada("window.link") is None
    ada.page.clock.run_for(100)
    assert ada("link.solo")
    ada.page.clock.run_for(2000)
    assert ada("sockets.map((socket) => socket.readyState >= WebSocket.CLOSING)") == [True]
    host.until(lambda: [seat["connected"] for seat in host.room["seats"]] == [True, False])


def test_rule_33_solo_keeps_a_fixed_step_pauses_unseen_and_respawns(open_link):
    ada = open_link("/arena/")
    ada("import('arena/link/join.js')")
    ada.page.context.set_offline(True)
    assert ada.join(hero="demon") == "solo"
    assert (ada.me()["name"], ada.me()["hero"]) == ("Ada", "demon")
    assert ada("view.options") == ada("facts.constants.options")
    assert ada("link.request('respawn')")["code"] == "not_allowed"
    stop_the_clock(ada)

    def ticks_in(passing, ms):
        before = ada("view.tick")
        passing(ms)
        return ada("view.tick") - before

    clock = ada.page.clock
    assert ticks_in(clock.run_for, 1000) == 20
    assert ticks_in(clock.fast_forward, 5000) == 5
    ada.page.evaluate(HIDE, True)
    assert ticks_in(clock.run_for, 1000) == 0
    ada.page.evaluate(HIDE, False)

    while ada("view.players[0].hp"):
        clock.run_for(3000)
    assert ada("link.request('respawn')")["type"] == "ack"
    clock.run_for(50)
    assert ada("view.players[0].hp") == 100


def test_rule_33_a_solo_match_is_won_and_played_again(open_link):
    ada = open_link("/arena/")
    ada("import('arena/link/join.js')")
    ada.page.context.set_offline(True)
    ada("""window.facts = JSON.parse(document.getElementById("page").textContent);
      Object.assign(facts.constants, { countdown: 1, pickup_distance: 100 })""")
    ada.join()
    ada.until("view?.phase === 'game_over'")
    assert ada("view.standings[0].won")
    ended = ada("view.standings[0].score")
    stop_the_clock(ada)
    assert ada("link.request('next')")["type"] == "ack"
    ada.page.clock.run_for(50)
    assert (ended, ada("view.phase"), ada("view.players[0].score")) == (100, "countdown", 0)
