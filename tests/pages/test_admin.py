"""Players and their tokens in the admin."""

import re

import pytest
from allauth.socialaccount.models import SocialAccount
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission

from game.services.matches import play_bots
from lobby.models import ApiToken, Player
from tests.pages.helpers import PASSWORD, who, words

PLAYERS, TOKENS = "/admin/lobby/player/", "/admin/lobby/apitoken/"


@pytest.mark.parametrize("address", [PLAYERS, TOKENS])
def test_the_admin_is_for_staff(client, guest, address):
    assert client.get(address).url.startswith("/admin/login/")


@pytest.mark.parametrize("address", [PLAYERS, TOKENS])
def test_a_list_is_searched_by_name(admin_client, guest, account, address):
    for player in (guest, account):
        ApiToken.objects.issue(player)
    found = admin_client.get(address, {"q": "mei"}).context["cl"].result_list
    assert [str(row)[:3] for row in found] == ["Mei"]


def test_a_guest_can_be_renamed_and_shut_out(admin_client, client, guest):
    address = f"{PLAYERS}{guest.pk}/change/"
    assert guest.username in words(admin_client.get(address))
    joined = {"date_joined_0": "2026-01-01", "date_joined_1": "20:00"}
    assert admin_client.post(address, {"display_name": "Gone", **joined}).status_code == 302
    assert Player.objects.get(pk=guest.pk).display_name == "Gone"
    assert who(client) is None


def test_an_account_can_be_added(admin_client):
    assert admin_client.get(f"{PLAYERS}add/").status_code == 200
    typed = {"username": "bo", "password1": PASSWORD, "password2": PASSWORD}
    admin_client.post(f"{PLAYERS}add/", typed)
    assert Player.objects.get(username="bo").check_password(PASSWORD)


def test_deleting_a_player_leaves_the_match_to_the_others(admin_client, guest):
    room = play_bots(guest, "uno")
    admin_client.post(f"{PLAYERS}{guest.pk}/delete/", {"post": "yes"})
    assert [seat.player for seat in room.seats.all()] == [None] * 4


def test_a_new_token_is_shown_once_and_works_until_it_is_deleted(admin_client, account):
    added = admin_client.post(f"{TOKENS}add/", {"player": account.pk}, follow=True)
    secret = re.search(r"not shown again: ([\w-]+)", added.text)[1]
    token = ApiToken.objects.from_header(f"Bearer {secret}")
    assert token.player == account
    assert secret not in admin_client.get(f"{TOKENS}{token.pk}/change/").text

    admin_client.post(f"{TOKENS}{token.pk}/delete/", {"post": "yes"})
    assert ApiToken.objects.from_header(f"Bearer {secret}") is None


def test_making_a_token_takes_the_right_to_change_players(client, account):
    Player.objects.update(is_staff=True)
    account.user_permissions.add(Permission.objects.get(codename="add_apitoken"))
    client.force_login(account)
    assert client.post(f"{TOKENS}add/", {"player": account.pk}).status_code == 403


@pytest.mark.parametrize("player", ["%00", "ada", "9" * 30])
def test_the_form_for_a_token_ignores_a_player_that_is_no_number(admin_client, player):
    assert admin_client.get(f"{TOKENS}add/?player={player}").status_code == 200


def test_taking_a_github_login_away_logs_no_name(admin_client, account):
    login = SocialAccount.objects.create(user=account, provider="github", uid="7")
    admin_client.post(f"/admin/socialaccount/socialaccount/{login.pk}/delete/", {"post": "yes"})
    assert LogEntry.objects.get().object_repr == f"#{login.pk}"
