"""Open sockets, when their player logs in or deletes their account."""

import uuid

from tests.support.client import Guest, start
from tests.support.cookies import Browser

PASSWORD = "quiet-lantern-42"


def seated_with_bo(server, name):
    bo = Guest(server, "Bo")
    host = bo.join(bo.create_room())
    browser = Browser(server)
    browser.submit(f"/r/{host.code}", name=name)
    return browser, *start([host, browser.join(host.code)])


def test_a_guests_socket_closes_and_comes_back_as_the_account_with_the_hand(server, no_traceback):
    username = f"ada{uuid.uuid4().hex[:8]}"
    twice = {"password1": PASSWORD, "password2": PASSWORD}
    Browser(server).submit("/accounts/signup/", username=username, **twice)
    browser, bo, mei = seated_with_bo(server, "Mei")
    mei.do("chat", text="Back in a moment")

    browser.submit("/accounts/login/", login=username, password=PASSWORD)
    assert mei.close_code() == 4401
    ada = browser.join(bo.code)
    ada.until(lambda: ada.state and ada.of_type("chat"))
    assert (ada.seat, ada.view["hand"]) == (1, mei.view["hand"])
    assert ada.of_type("chat")[0]["seat"] == 1
    bo.until(lambda: bo.names == ["Bo", username])


def test_after_a_deletion_a_bot_plays_on_and_no_newcomer_is_sent_the_name(server, no_traceback):
    browser, bo, leaver = seated_with_bo(server, "Zephyrine")
    leaver.do("chat", text="Goodbye")
    bo.do("chat", text="Stay")

    browser.submit("/accounts/delete/", name="Zephyrine")
    assert leaver.close_code() == 4401
    bo.until(lambda: bo.names == ["Bo", "???"] and bo.room["seats"][1]["bot"])
    newcomer = Guest(server, "Cy").join(bo.code)
    newcomer.until(lambda: newcomer.of_type("chat"))
    assert [line["text"] for line in newcomer.of_type("chat")] == ["Stay"]
    assert "Zephyrine" not in str(newcomer.frames)
