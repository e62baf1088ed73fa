"""A socket with `?tv=1`."""

from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import join_tv, open_tv, seated_table, start
from tests.support.cookies import Browser
from tests.support.positions import query

pytestmark = pytest.mark.usefixtures("no_traceback")


def test_a_tv_is_nobody_and_follows_all_but_the_chat(server):
    ada, bo = seated_table(server)
    ada.do("chat", text="before")
    players = query(server, "SELECT COUNT(*) FROM lobby_player")
    tv = join_tv(server, ada.code)
    assert query(server, "SELECT COUNT(*) FROM lobby_player") == players
    assert (tv.seat, tv.room["you"]["id"], tv.names) == (None, 0, ["Ada", "Bo"])
    ada.until(lambda: ada.room["screens"] == 1)
    assert ada.room["watchers"] == []

    start([ada, bo, tv])
    ada.do("chat", text="after")
    ada.do("react", reaction="wow")
    ada.do("hand_over", player=bo.guest.id)
    for kind in ("ping", "sync", "log"):
        tv.do(kind)
    assert (tv.view["hand"], tv.state["legal"], tv.notices()) == ([], [], ["Bo is now the host."])
    assert (len(tv.of_type("reaction")), tv.of_type("chat")) == (1, [])
    tv.close()
    ada.until(lambda: ada.room["screens"] == 0)


def test_even_the_hosts_tv_can_change_nothing(server):
    ada, _bo = seated_table(server)
    tv = join_tv(server, ada.code, ada.guest.headers)
    asked = {"chat": {"text": "hi"}, "react": {"reaction": "wow"}, "set_avatar": {"avatar": "owl"}}
    for kind in ("start", "sit", "leave", "lock", *asked):
        assert "watching" in tv.refusal(kind, **asked.get(kind, {}))


def test_a_tv_is_closed_once_the_room_would_no_longer_let_it_in(server):
    (ada,) = seated_table(server, people=1)
    browser = Browser(server)
    browser.submit(f"/r/{ada.code}", name="Bo")
    bo = browser.join(ada.code)
    strangers, bos = join_tv(server, ada.code), browser.join(ada.code, "?tv=1")
    hosts = join_tv(server, ada.code, ada.guest.headers)

    ada.do("lock")
    assert (strangers.close_code(), open_tv(server, ada.code).close_code()) == (4423, 4423)
    bos.do("sync")
    ada.do("lock", locked=False)
    ada.do("remove", player=bo.room["you"]["id"])
    assert (bos.close_code(), browser.open(ada.code, "?tv=1").close_code()) == (4410, 4410)
    closing = "UPDATE game_room SET status = 'expired', revision = revision + 1 WHERE code = %s"
    query(server, closing, ada.code)
    with suppress(ConnectionClosed):
        hosts.send("sync")
    assert (hosts.close_code(), open_tv(server, ada.code).close_code()) == (4404, 4404)


def test_a_room_without_watchers_turns_a_strangers_tv_away(server):
    (ada,) = seated_table(server, people=1, watchers=False)
    assert open_tv(server, ada.code).close_code() == 4403


def test_a_tv_needs_no_login_but_another_sites_page_or_a_wrong_token_is_refused(server):
    (ada,) = seated_table(server, people=1)
    assert join_tv(server, ada.code, {"Origin": server.url}).room["code"] == ada.code
    for headers in ({"Origin": "http://a.example"}, {"Authorization": "Bearer x"}):
        assert open_tv(server, ada.code, headers).close_code() == 4401
