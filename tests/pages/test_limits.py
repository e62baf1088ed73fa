"""Rate limits on forms and API routes."""

import re

import pytest
from django.test import Client

from game.limits import rates
from game.limits.ledger import open_ledger
from game.models import Room
from lobby.models import ApiToken, Player
from tests.pages.helpers import PASSWORD, Page, open_room, submit, who, words

LOGIN, ADMIN_LOGIN, SIGNUP = "/accounts/login/", "/admin/login/", "/accounts/signup/"


@pytest.fixture(autouse=True)
def _limits_on(settings):
    settings.RATE_LIMITS, settings.REDIS_URL = True, ""
    open_ledger.cache_clear()


@pytest.fixture
def shrink(monkeypatch):
    """Give a limit a small burst and a token a minute, so that few requests reach it."""

    def to(limit, per, burst):
        monkeypatch.setitem(limit.rates, rates.Per(per), rates.Rate(burst, 1))

    return to


def assert_limited(response, saying):
    assert response.status_code == 429
    assert saying in words(response)
    assert 0 < int(response["Retry-After"]) <= 60
    assert f" {response['Retry-After']} s" in words(response)


def typed(response, field):
    return Page(response).find(name=field)["value"]


def post_json(client, address, body, **headers):
    return client.post(address, body, content_type="application/json", headers=headers)


def test_every_way_to_become_a_guest_shares_one_limit_and_forms_keep_the_name(shrink):
    shrink(rates.GUESTS, "address", 4)
    forms = [f"/r/{open_room().code}", "/", "/games/uno/new"]
    assert post_json(Client(), "/api/v1/guests", {"name": ""}).status_code == 400
    assert post_json(Client(), "/api/v1/guests", {"name": "Mei"}).status_code == 201
    for address in forms:
        assert submit(Client(), address, {"name": "Mei"}).status_code == 302

    refused = post_json(Client(), "/api/v1/guests", {"name": "Mei"})
    assert_limited(refused, "Too many new players")
    assert refused.json()["code"] == "rate_limited"
    for address in forms:
        refused = submit(Client(), address, {"name": "Mei"})
        assert_limited(refused, "Too many new players")
        assert typed(refused, "name") == "Mei"
    assert Player.objects.filter(display_name="Mei").count() == 4
    assert submit(Client(REMOTE_ADDR="192.0.2.1"), "/", {"name": "Bo"}).status_code == 302


def test_every_way_to_open_a_room_shares_one_limit_and_the_form_keeps_its_choices(
    client, guest, stranger, shrink
):
    shrink(rates.ROOMS, "player", 3)
    token = {"Authorization": f"Bearer {ApiToken.objects.issue(guest)}"}
    ways = [
        lambda: post_json(Client(), "/api/v1/rooms", {"game": "uno"}, **token),
        lambda: client.post("/games/uno/bots"),
        lambda: submit(client, "/games/uno/new", {"seats": "3"}),
    ]
    assert [way().status_code for way in ways] == [201, 302, 302]
    for way in ways:
        assert_limited(refused := way(), "Too many new rooms")
    assert Page(refused).forms[0][1]["seats"] == "3"
    assert Room.objects.count() == 3
    assert submit(stranger, "/", {"name": "Bo"}).status_code == 302


def test_a_stranger_who_is_refused_a_room_is_not_made_a_guest(client, stranger, shrink):
    shrink(rates.ROOMS, "address", 1)
    submit(client, "/", {"name": "Mei"})
    refused = submit(stranger, "/", {"name": "Bo"})
    assert_limited(refused, "Too many new rooms")
    assert (typed(refused, "name"), who(stranger)) == ("Bo", None)


def test_rule_20_play_now_counts_as_a_join_and_as_a_room_only_if_it_opens_one(
    client, guest, shrink
):
    shrink(rates.JOINS, "address", 3)
    shrink(rates.ROOMS, "player", 1)
    submit(client, "/games/uno/new")
    assert_limited(client.post("/api/v1/arenas"), "Too many new rooms")
    code = open_room(game="arena", public=True).code
    assert [client.post("/api/v1/arenas").json()["code"] for _ask in range(2)] == [code, code]
    assert_limited(client.post("/api/v1/arenas"), "Too many connections")


def test_the_arenas_join_form_shares_the_limit_on_guests(shrink):
    shrink(rates.GUESTS, "address", 1)
    assert Client().post("/arena/", {"name": "Mei"}).status_code == 302
    assert_limited(Client().post("/accounts/identify/", {"name": "Bo"}), "Too many new players")


DOORS = ["/r/{}", "/r/{}/qr.svg", "/r/{}/settings", "/join?code={}"]


@pytest.mark.parametrize("door", DOORS)
def test_out_of_wrong_codes_a_right_one_looks_the_same(client, guest, shrink, door):
    shrink(rates.WRONG_CODES, "address", 2)
    own, secret = open_room(guest), open_room()
    for _ in range(5):
        assert client.get(door.format(secret.code)).status_code != 429
    for _ in range(2):
        assert client.get(door.format("ZZZZZZ")).status_code != 429

    def seen(code):
        response = client.get(door.format(code))
        assert_limited(response, "Too many wrong room codes")
        return re.sub(r"\d+ s", "", words(response))

    assert seen(secret.code) == seen("ZZZZZZ")
    assert client.get(door.format(own.code)).status_code in (200, 302)


def test_a_refused_code_stays_in_the_form(client, shrink):
    shrink(rates.WRONG_CODES, "address", 1)
    client.get("/join?code=ZZZZZZ")
    refused = client.get("/join?code=abc 234")
    assert (refused.status_code, typed(refused, "code")) == (429, "abc 234")


def log_in(client, address, name="ada", password=PASSWORD):
    return client.post(address, {"login": name, "username": name, "password": password})


@pytest.fixture
def staff(account):
    Player.objects.update(is_staff=True)
    return account


@pytest.mark.parametrize(("address", "field"), [(LOGIN, "login"), (ADMIN_LOGIN, "username")])
def test_five_wrong_passwords_shut_out_that_address_but_not_the_owner(
    client, staff, address, field
):
    for _ in range(8):
        assert log_in(Client(), address).status_code == 302
    for door, name in zip([LOGIN, ADMIN_LOGIN] * 2, ["ada", "ADA", " Ada", "ａda"], strict=True):
        assert log_in(client, door, name, "wrong").status_code == 200
    assert log_in(client, address, password="wrong").status_code == 200

    refused = log_in(client, address)
    assert_limited(refused, "Too many wrong passwords")
    assert (typed(refused, field), who(client)) == ("ada", None)
    assert log_in(Client(REMOTE_ADDR="192.0.2.1"), address).status_code == 302


def test_many_addresses_run_out_of_guesses_at_one_account(account):
    for number in range(30):
        assert (
            log_in(Client(REMOTE_ADDR=f"192.0.2.{number}"), LOGIN, password="x").status_code == 200
        )
    assert_limited(log_in(Client(), LOGIN), "Too many wrong passwords")


def test_one_network_runs_out_of_guesses_at_many_accounts(shrink):
    shrink(rates.LOGINS, "address", 3)
    tries = [log_in(Client(REMOTE_ADDR=f"2001:db8::{n}"), LOGIN, f"user{n}") for n in range(4)]
    assert [answer.status_code for answer in tries] == [200, 200, 200, 429]
    assert_limited(tries[-1], "Too many logins")


def test_a_session_gives_no_more_guesses_at_its_password(client, account):
    client.force_login(account)
    new = {"password1": "seven paper cranes", "password2": "seven paper cranes"}
    for _ in range(5):
        submit(client, "/accounts/password/change/", {"oldpassword": "wrong", **new})
    refused = submit(client, "/accounts/password/change/", {"oldpassword": PASSWORD, **new})
    assert_limited(refused, "Too many wrong passwords")


def test_only_sign_ups_that_would_succeed_are_counted(shrink):
    shrink(rates.SIGNUPS, "address", 1)

    def sign_up(name, again=PASSWORD):
        return submit(
            Client(), SIGNUP, {"username": name, "password1": PASSWORD, "password2": again}
        )

    assert sign_up("mei", again="a slip").status_code == 200
    assert sign_up("mei").status_code == 302
    assert_limited(refused := sign_up("bo"), "Too many sign-ups")
    assert typed(refused, "username") == "bo"
    assert Player.objects.count() == 1


def test_with_rate_limits_off_nothing_is_counted(client, settings, shrink):
    settings.RATE_LIMITS = False
    shrink(rates.WRONG_CODES, "address", 1)
    assert {client.get("/r/ZZZZZZ").status_code for _ in range(3)} == {404}
