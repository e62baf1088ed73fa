"""Who is sent the hands of a teaching match."""

import json

import pytest

from tests.support.client import Guest, join_tv, seated_table, start
from tests.support.cookies import Browser
from tests.support.positions import forget_the_deal, set_position

pytestmark = pytest.mark.usefixtures("no_traceback")


def test_a_watcher_sees_every_hand_and_no_other_socket_sees_more_than_before(server):
    (ada,) = seated_table(server, people=1, teaching=True)
    browser = Browser(server)
    browser.submit(f"/r/{ada.code}", name="Bo")
    bo = browser.join(ada.code)
    pupil = Guest(server, "Cy").join(ada.code, "?watch=1")
    assert (pupil.room["teaching"], pupil.room["you"]["saw_hands"]) == (True, False)
    public = [
        ada.guest.join(ada.code, "?watch=1"),
        browser.join(ada.code, browser.add_player(ada.code, "Di") + "&watch=1"),
        join_tv(server, ada.code),
        join_tv(server, ada.code, ada.guest.headers),
        join_tv(server, ada.code, pupil.guest.headers),
    ]
    everyone = start([ada, bo, pupil, *public])
    set_position(everyone, hands=["G1 G2", "B3 B4"], draw="Y7 Y8", discard="R5")
    forget_the_deal(server, ada.code)
    for socket in public:
        socket.frames.clear()
    version = ada.move("draw")["version"]
    for socket in everyone:
        socket.reach(version)
        socket.do("log")

    assert pupil.view["hands"] == [["G1", "G2", "Y7"], ["B3", "B4"]]
    assert (pupil.view["hand"], pupil.state["legal"]) == ([], [])
    assert [socket for socket in everyone if socket.was_shown_hands()] == [pupil]
    for socket in public:
        assert socket.view | {"hands": pupil.view["hands"]} == pupil.view
        assert not any(f'"{card}"' in json.dumps(socket.frames) for card in ("G1", "B3", "Y7"))
    assert [socket for socket in everyone if socket.room["you"]["saw_hands"]] == [pupil]


def test_a_watchers_browser_is_offered_no_seat_until_the_next_match(server):
    (ada,) = seated_table(server, people=1, teaching=True)
    ada.do("add_bot", level="random")
    ada.do("open_bot_seats")
    start([ada])
    browser = Browser(server)
    browser.submit(f"/r/{ada.code}", name="Bo")
    own = browser.join(ada.code)
    own.reach(0)
    other_tab = browser.join(ada.code, browser.add_player(ada.code, "Cy"))
    for tab in (own, other_tab):
        assert (tab.room["you"]["saw_hands"], tab.room["seats"][1]["can_take"]) == (True, False)
        assert "Every hand" in tab.refusal("sit", seat=1)
    link = f"/r/{ada.code}/seat/{ada.do('seat_pass', seat=0)['token']}"
    with pytest.raises(AssertionError, match="Every hand"):
        browser.submit(link)

    first = own.state["match"]
    ada.do("end_match")
    ada.do("start")
    own.until(lambda: own.state["match"] != first)
    assert (own.seat, own.room["you"]["saw_hands"], "hands" in own.view) == (2, False, False)
