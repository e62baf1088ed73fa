"""Logging in with GitHub, against a stand-in."""

from urllib.parse import parse_qs, urlsplit

import pytest
from allauth.socialaccount.models import SocialAccount
from django.test import Client

from game.limits import rates
from game.services.matches import play_bots
from lobby import bans
from lobby.models import Photo, Player
from tests.accounts.steps import (
    browser_of,
    log_in,
    press,
    tables_that_hold,
    use_github,
    visit_github,
)
from tests.pages.helpers import PASSWORD, submit, who, words
from tests.support.github import GitHub

pytestmark = pytest.mark.usefixtures("github")

TOKEN, PROFILE = "/login/oauth/access_token", "/api/v3/user"


def test_a_stranger_gets_an_account_and_comes_back_to_it(client, stranger):
    assert use_github(client, "/accounts/signup/").url == "/"
    assert use_github(stranger, "/accounts/login/?next=/r/ABCDEF").url == "/r/ABCDEF"
    player = Player.objects.get()
    assert who(client) == who(stranger) == player
    assert (player.username, player.display_name, player.is_guest) == ("ada7", "Ada L", False)


def test_we_ask_for_no_scope_and_keep_neither_token_nor_email(client, github):
    there = press(client, "/accounts/login/", "github/login").url
    assert "scope" not in parse_qs(urlsplit(there).query)
    use_github(client)
    (token,) = github.tokens
    assert tables_that_hold(token.split()[1]) == tables_that_hold("ada@example.com") == []


def test_a_guest_keeps_their_row_name_and_seat_under_a_new_session(client, guest):
    room, session = play_bots(guest, "uno"), client.session.session_key
    use_github(client)
    player = who(client)
    assert player == guest == room.seats.first().player
    assert (player.display_name, player.is_guest) == ("Mei", False)
    assert client.session.session_key != session


def test_a_guest_with_an_account_brings_their_seat_to_it(client, guest, stranger):
    use_github(stranger)
    room = play_bots(guest, "uno")
    use_github(client)
    assert who(client) == who(stranger) == room.seats.first().player == Player.objects.get()


def test_the_same_username_and_email_take_nobodys_account(client, github, account):
    Player.objects.update(email="ada@example.com", confirmed_email="ada@example.com")
    github.profile["login"] = "ADA"
    use_github(client)
    assert who(client) not in (None, account)
    assert who(client).username.lower() != "ada"


def test_a_renamed_github_user_is_still_known_and_their_old_name_is_not(client, stranger, github):
    use_github(client)
    github.profile["login"] = "renamed"
    use_github(stranger)
    assert who(stranger) == who(client)
    github.profile |= {"id": 8, "login": "ada7"}
    use_github(other := Client())
    assert who(other) not in (None, who(client))


def test_another_servers_user_of_the_same_number_is_someone_else(client, stranger, settings):
    use_github(client)
    with GitHub() as other:
        settings.GITHUB = settings.GITHUB._replace(url=other.url)
        use_github(stranger)
    assert who(stranger) not in (None, who(client))


@pytest.mark.parametrize(
    ("name", "shown"), [(None, "ada7"), ("\0\ud800", "ada7"), ("<b>" * 9, "<b>" * 8), (7, "ada7")]
)
def test_the_name_from_github_is_made_to_fit(client, github, name, shown):
    github.profile["name"] = name
    use_github(client)
    assert who(client).display_name == shown


def test_an_account_connects_logs_in_with_it_and_disconnects(stranger, account):
    own = browser_of(account)
    assert use_github(own, "/accounts/").url == "/accounts/"
    use_github(stranger)
    assert who(stranger) == account
    room = play_bots(who(own), "uno")

    press(own, "/accounts/", "disconnect")
    assert "Not connected" in words(own.get("/accounts/"))
    assert SocialAccount.objects.count() == Photo.objects.count() == 0
    assert who(own).avatar == room.members.get().avatar == ""


def test_an_identity_that_someone_else_has_is_not_connected(stranger, account):
    use_github(stranger)
    own = browser_of(account)
    assert "in use" in words(use_github(own, "/accounts/"))
    assert (who(own), SocialAccount.objects.get().user) == (account, who(stranger))


def test_logging_in_over_an_open_account_connects_nothing_to_it(account):
    use_github(shared := browser_of(account))
    assert SocialAccount.objects.get().user == who(shared) != account


def test_the_only_way_in_is_kept_until_there_is_a_password(client, stranger):
    use_github(client)
    refused = press(client, "/accounts/", "disconnect")
    assert SocialAccount.objects.exists()
    assert submit(client, refused.url, {"password1": PASSWORD, "password2": PASSWORD}).url
    press(client, "/accounts/", "disconnect")
    log_in(stranger, "ada7")
    assert who(stranger) == Player.objects.get()
    assert not SocialAccount.objects.exists()


def test_a_stranger_disconnects_nobody(client, stranger):
    use_github(client)
    assert stranger.post("/accounts/github/disconnect/").url.startswith("/accounts/login/")
    assert SocialAccount.objects.exists()


def test_cancelling_leaves_the_guest_as_they_were_with_a_way_back(client, guest, github):
    github.error = "access_denied"
    page = use_github(client, "/accounts/login/?next=/r/ABCDEF")
    assert "You cancelled at GitHub" in words(page)
    assert "/accounts/login/?next=%2Fr%2FABCDEF" in page.text
    assert who(client).is_guest


FAULTS = {
    "a refused code": (TOKEN, lambda it: it.answer_json({"error": "bad_verification_code"})),
    "a list for a token": (TOKEN, lambda it: it.answer_json(["access_token"])),
    "a token that fits no header": (TOKEN, lambda it: it.answer_json({"access_token": "密"})),
    "a page for a token": (TOKEN, lambda it: it.answer(200, b"<html>")),
    "a dropped connection": (TOKEN, lambda it: None),
    "an outage": (PROFILE, lambda it: it.answer(503)),
    "a page for a profile": (PROFILE, lambda it: it.answer(200, b"<html>")),
    "a profile with no number": (PROFILE, lambda it: it.answer_json({"id": None, "login": "a"})),
}


@pytest.mark.parametrize(("path", "answer"), FAULTS.values(), ids=FAULTS)
def test_a_fault_at_github_gets_our_page_and_changes_nothing(client, guest, github, path, answer):
    github.answers[path] = answer
    assert "GitHub didn't confirm who you are" in words(use_github(client))
    assert who(client).is_guest


def test_the_way_back_works_once_and_only_in_the_browser_that_set_out(client, stranger):
    back = visit_github(client)
    assert stranger.get(back).status_code == 400
    assert who(stranger) is None
    assert [client.get(back).status_code for _try in range(2)] == [302, 400]


def test_it_never_leads_to_another_site(client):
    assert use_github(client, "/accounts/login/?next=http://a.local/").url == "/"


def test_a_banned_account_stays_out_and_takes_no_guest_with_it(client, guest, stranger, account):
    use_github(stranger)
    bans.ban(who(stranger), "Spam", account)
    assert "Spam" in words(use_github(client))
    assert who(client) == guest


def test_a_banned_browser_gets_no_new_account(client, guest, account):
    bans.ban(guest, "Spam", account)
    typed = {"username": "mei", "password1": PASSWORD, "password2": PASSWORD}
    assert "Spam" in words(use_github(client))
    assert "Spam" in words(submit(client, "/accounts/signup/", typed))
    assert Player.objects.count() == 2


@pytest.mark.parametrize("limit", [rates.LOGINS, rates.SIGNUPS], ids=lambda limit: limit.name)
def test_it_counts_against_the_limits(client, github, limits, monkeypatch, limit):
    monkeypatch.setitem(limit.rates, rates.Per.ADDRESS, rates.Rate(1, 1))
    use_github(Client())
    github.profile["id"] = 8
    if limit is rates.LOGINS:
        assert press(client, "/accounts/login/", "github/login").status_code == 429
    else:
        assert use_github(client).status_code == 429


def test_after_it_is_turned_off_its_accounts_can_still_be_deleted(client, settings):
    use_github(client)
    settings.GITHUB, settings.ROOT_URLCONF = None, "unoproject.urls"
    assert "GitHub login" not in words(client.get("/accounts/"))
    submit(client, "/accounts/delete/", {"name": "Ada L"})
    assert tables_that_hold("ada7") == []
