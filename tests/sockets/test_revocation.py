"""A socket lasts no longer than what let it in."""

import pytest

from tests.support.client import seated_table, start
from tests.support.cookies import Browser
from tests.support.positions import query

PASSWORD = "a lantern at dusk"


@pytest.fixture
def ada(server):
    return seated_table(server, people=1)[0]


@pytest.fixture
def browser(server, ada):
    browser = Browser(server)
    browser.submit(f"/r/{ada.code}", name="Mei")
    yield browser
    browser.http.close()


def test_a_logout_closes_every_socket_of_that_browser_and_no_other(ada, browser):
    own = browser.join(ada.code)
    other_tab = browser.join(ada.code, browser.add_player(ada.code, "Bo"))
    assert other_tab.names == ["Ada", "Mei", "Bo"]
    browser.submit("/accounts/logout/")
    assert (own.close_code(), other_tab.close_code()) == (4401, 4401)
    ada.until(lambda: [seat["connected"] for seat in ada.room["seats"]] == [True, False, False])


def test_a_new_password_closes_the_sockets_of_other_devices(server, ada, browser):
    username = f"mei{ada.code}"
    browser.submit("/accounts/signup/", username=username, password1=PASSWORD, password2=PASSWORD)
    elsewhere = Browser(server)
    elsewhere.submit("/accounts/login/", login=username, password=PASSWORD)
    socket = elsewhere.join(ada.code)
    new = {"password1": PASSWORD * 2, "password2": PASSWORD * 2}
    browser.submit("/accounts/password/change/", oldpassword=PASSWORD, **new)
    assert socket.close_code() == 4401
    assert browser.join(ada.code).seat == 1


ELSEWHERE = {
    "a ban": "UPDATE lobby_player SET is_active = false WHERE id = %s",
    "a deleted token": "DELETE FROM lobby_apitoken WHERE player_id = %s",
}


@pytest.mark.parametrize("sql", ELSEWHERE.values(), ids=ELSEWHERE)
def test_a_change_made_by_another_process_reaches_the_socket(server, sql):
    ada, bo = start(seated_table(server))
    query(server, sql, bo.guest.id)
    assert bo.close_code() == 4401
    ada.until(lambda: ada.room["seats"][1]["away_until"])


def test_a_tab_can_be_only_a_player_that_this_browser_added_to_this_room(server, ada, browser):
    added = browser.add_player(ada.code, "Bo")
    (elsewhere,) = seated_table(server, people=1)
    sockets = [browser.open(ada.code, f"?as={ada.guest.id}"), browser.open(elsewhere.code, added)]
    assert [socket.close_code() for socket in sockets] == [4401, 4401]


def test_a_seat_moves_to_another_device_and_all_are_told(server, ada, browser):
    old = browser.join(ada.code)
    start([ada, old])
    token = old.do("seat_pass", seat=1)["token"]
    phone = Browser(server)
    phone.submit(f"/r/{ada.code}/seat/{token}")
    new = phone.join(ada.code)
    new.reach(0)
    assert (new.seat, new.names, new.view["hand"]) == (1, ["Ada", "Mei"], old.view["hand"])
    assert (old.close_code(), browser.open(ada.code).close_code()) == (4409, 4409)
    assert ada.until(ada.notices) == ["Mei's seat has moved to another device."]
    assert browser.join(ada.code, "?watch=1").seat is None
