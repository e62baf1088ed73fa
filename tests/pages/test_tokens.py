"""An account's personal API tokens."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from lobby.forms.tokens import MOST_TOKENS
from lobby.models import ApiToken
from tests.pages.helpers import submit, words

PAGE = "/accounts/tokens/"


@pytest.fixture
def ada(client, account):
    client.force_login(account)
    return account


def secret_in(page):
    return re.search(r'<textarea id="secret".*?>(.*?)<', page.text)[1]


def program(secret):
    return Client(headers={"Authorization": f"Bearer {secret}"})


def test_a_token_is_shown_once_and_plays_as_its_account(client, ada):
    made = submit(client, PAGE, {"name": "  <b>Robo\tII "})
    secret = secret_in(made)
    assert "no-store" in made["Cache-Control"]
    assert secret not in f"{made.headers} {client.cookies} {client.session.items()}"
    assert secret not in str(ApiToken.objects.values().get())

    listed = client.get(PAGE)
    assert secret not in listed.text
    assert "&lt;b&gt;Robo II" in listed.text
    assert "No use yet" in words(listed)

    assert program(secret).get("/api/v1/me").json()["id"] == ada.pk
    assert "Last used" in words(client.get(PAGE))


def test_a_use_is_written_down_at_most_once_a_minute(ada):
    robo = program(ApiToken.objects.issue(ada))
    for seconds_ago, is_noted in [(20, False), (70, True)]:
        then = timezone.now() - timedelta(seconds=seconds_ago)
        ApiToken.objects.update(last_used_at=then)
        robo.get("/api/v1/me")
        assert (ApiToken.objects.get().last_used_at > then) is is_noted


@pytest.mark.parametrize("name", ["", " \u200b", "x" * 25, "a\0b", "Robo"], ids=repr)
def test_a_blank_long_or_repeated_name_makes_no_token(client, ada, name):
    ApiToken.objects.issue(ada, "Robo")
    assert "errorlist" in submit(client, PAGE, {"name": name}).text
    assert ada.tokens.count() == 1


def test_there_is_a_cap_that_revoking_makes_room_under(client, ada):
    secrets = [ApiToken.objects.issue(ada, f"Bot {number}") for number in range(MOST_TOKENS)]
    assert "Revoke one to make another" in words(submit(client, PAGE, {"name": "One more"}))
    client.post(PAGE, {"revoke": ada.tokens.get(name="Bot 0").pk})
    assert [program(one).get("/api/v1/me").status_code for one in secrets[:2]] == [401, 200]
    assert secret_in(submit(client, PAGE, {"name": "One more"}))


def test_nobody_else_sees_or_revokes_a_token(client, ada, django_user_model):
    bo = django_user_model.objects.create_user("bo")
    ApiToken.objects.issue(bo, "Bo's secret weapon")
    for wanted in (bo.tokens.get().pk, "x", 10**30):
        assert client.post(PAGE, {"revoke": wanted}).url == PAGE
    assert bo.tokens.exists()
    assert "weapon" not in client.get(PAGE).text


def test_a_guest_is_asked_to_sign_up_first(client, guest):
    assert client.post(PAGE, {"name": "Robo"}).url.startswith("/accounts/signup/")
    assert not guest.tokens.exists()


@pytest.mark.parametrize(
    "page", [PAGE, "/accounts/", "/accounts/password/change/", "/accounts/delete/"]
)
def test_a_token_manages_neither_tokens_nor_the_account(account, page):
    robo = program(ApiToken.objects.issue(account))
    token = account.tokens.get()
    for answer in (robo.get(page), robo.post(page, {"name": "Eve", "revoke": token.pk})):
        assert answer.url.startswith("/accounts/login/")
    assert account.tokens.get() == token
