"""Guests, accounts, and the way from one to the other."""

import pytest
from django.test import Client

from game.models import Result
from game.services.matches import play_bots
from lobby.models import ApiToken, Player
from tests.pages.helpers import PASSWORD, open_room, submit, who, words

NEW_PASSWORD = "a felt table at noon"


def sign_up(client, username="mei", password=PASSWORD, again=None, query=""):
    typed = {"username": username, "password1": password, "password2": again or password}
    return submit(client, f"/accounts/signup/{query}", typed)


def log_in(client, username="ada", password=PASSWORD, query=""):
    return submit(client, f"/accounts/login/{query}", {"login": username, "password": password})


def change_password(client, old=PASSWORD):
    typed = {"oldpassword": old, "password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    return submit(client, "/accounts/password/change/", typed)


def test_signing_up_logs_in_and_sends_no_mail(client, mailoutbox):
    assert sign_up(client).url == "/"
    player = who(client)
    assert (player.username, player.get_short_name(), player.is_guest) == ("mei", "mei", False)
    assert mailoutbox == []


def test_a_long_username_is_cut_to_fit_the_table(client):
    sign_up(client, "m" * 100)
    assert who(client).get_short_name() == "m" * 24


BAD_SIGN_UPS = {
    "a taken username": ({"username": "ada"}, "already exists"),
    "a taken username in other letters": ({"username": "ADA"}, "already exists"),
    "a guest's kind of username": ({"username": "guest:1"}, "valid username"),
    "markup": ({"username": "<b>mei</b>"}, "valid username"),
    "NUL": ({"username": "me\0i"}, "Null characters"),
    "too long a username": ({"username": "m" * 151}, "at most 150"),
    "a short password": ({"password": "xk3"}, "too short"),
    "a common password": ({"password": "password123"}, "too common"),
    "two different passwords": ({"again": NEW_PASSWORD}, "same password"),
}


@pytest.mark.parametrize(("typed", "reason"), BAD_SIGN_UPS.values(), ids=BAD_SIGN_UPS)
def test_a_refused_sign_up_says_why_and_leaves_the_guest_alone(
    client, guest, account, typed, reason
):
    assert reason in words(sign_up(client, **typed))
    assert who(client) == guest
    assert who(client).is_guest
    assert Player.objects.count() == 2


def test_a_guest_who_signs_up_loses_nothing(client, guest, stranger):
    room = play_bots(guest, "uno")
    Result.objects.create(match=room.match, seat=0, player=guest, name="Mei", score=9, won=True)
    token = ApiToken.objects.issue(guest)

    sign_up(client, "lantern")
    log_in(stranger, "lantern")

    player = who(stranger)
    assert player == who(client) == guest == Player.objects.get()
    assert (player.get_short_name(), player.is_guest) == ("Mei", False)
    assert Result.objects.get().player == room.seats.first().player == player
    assert ApiToken.objects.from_header(f"Bearer {token}").player == player
    assert f"Room {room.code}" in words(stranger.get("/"))


def test_an_account_cannot_sign_up_again(client, account):
    client.force_login(account)
    typed = {"username": "other", "password1": PASSWORD, "password2": PASSWORD}
    assert client.post("/accounts/signup/", typed).url == "/accounts/"
    assert Player.objects.get().username == "ada"


@pytest.mark.parametrize("username", ["ada", "ADA", " ada "])
def test_logging_in_forgives_letter_case_and_spaces(client, account, username):
    assert log_in(client, username).url == "/"
    assert who(client) == account


@pytest.mark.parametrize(
    ("username", "password"), [("ada", "wrong"), ("bo", PASSWORD), ("a\0da", PASSWORD), ("ada", "")]
)
def test_a_wrong_login_is_refused(client, account, username, password):
    assert "errorlist" in log_in(client, username, password).text
    assert who(client) is None


def test_a_closed_account_is_told_so(client, account):
    Player.objects.update(is_active=False)
    assert "This account is closed" in words(client.get(log_in(client).url))
    assert who(client) is None


def test_a_guest_can_log_in_to_an_account(client, guest, account):
    log_in(client)
    assert who(client) == account


@pytest.mark.parametrize("enter", [log_in, sign_up])
def test_an_invited_person_comes_back_to_the_room(client, account, enter):
    room = f"/r/{open_room().code}"
    assert enter(client, query=f"?next={room}").url == room


@pytest.mark.parametrize("elsewhere", ["//example.com", "http://a.local/", "http://192.0.2.1/"])
def test_logging_in_never_leads_to_another_site(client, account, elsewhere):
    assert log_in(client, query=f"?next={elsewhere}").url == "/"


def test_logging_out_takes_a_post(client, account):
    client.force_login(account)
    client.get("/accounts/logout/")
    assert who(client) == account
    assert submit(client, "/accounts/logout/").url == "/"
    assert who(client) is None


def test_a_guest_is_warned_before_logging_out(client, guest):
    assert "A guest can't log back in" in words(client.get("/accounts/logout/"))


def test_a_new_password_logs_out_only_the_other_devices(client, stranger, account):
    log_in(client)
    log_in(stranger)
    assert change_password(client).url == "/accounts/"
    assert (who(client), who(stranger)) == (account, None)

    log_in(stranger)
    assert who(stranger) is None
    log_in(stranger, password=NEW_PASSWORD)
    assert who(stranger) == account


def test_changing_a_password_takes_the_old_one(client, account):
    client.force_login(account)
    assert "current password" in words(change_password(client, old="wrong"))
    assert Player.objects.get().check_password(PASSWORD)


def test_a_guest_gets_a_password_by_signing_up(client, guest):
    assert client.get("/accounts/password/change/").url == "/accounts/signup/"


@pytest.mark.parametrize("address", ["/accounts/", "/accounts/password/change/"])
def test_a_stranger_is_asked_to_log_in(client, address):
    assert client.get(address).url == f"/accounts/login/?next={address}"


def test_the_profile_changes_the_name(client, guest):
    saved = submit(client, "/accounts/", {"name": "小美"})
    assert "Your profile is saved." in words(client.get(saved.url))
    assert who(client).get_short_name() == "小美"


def test_a_refused_name_leaves_the_old_one(client, guest):
    assert "Type a name" in words(submit(client, "/accounts/", {"name": " "}))
    assert who(client).get_short_name() == "Mei"


def test_a_form_needs_the_csrf_token_that_its_page_gives():
    browser = Client(enforce_csrf_checks=True)
    refused = browser.post("/games/uno/bots", {"name": "Mei"})
    assert refused.status_code == 403
    assert "That form has expired" in words(refused)
    assert submit(browser, "/", {"name": "Mei"}).status_code == 302
