"""Every address is open to all or is tried here by someone with no right to it."""

import re

import pytest
from django.apps import apps
from django.test import Client
from django.urls import resolve

from game.services import access, hot_seat
from lobby.models import ApiToken, Player, SavedRules
from tests.support.finishing import Evening, account
from tests.support.routes import routes

SECRET_NAME = "Zephyrine"

PRIVATE = [
    "/r/{code}/settings",
    "/r/{code}/history",
    "/r/{code}/history.csv",
    "/r/{code}/seat/a-guess",
    "/local/{device}/play",
    "/r/{device}/history",
    "/matches/{match}",
    "/matches/{match}/replay",
    "/matches/{match}/replay?share=a-guess",
    "/api/v1/matches/{match}/record",
    "/api/v1/matches/{match}/record?share=a-guess",
    "/api/v1/matches/{match}/replay",
    "/api/v1/matches/{match}/steps",
    "/api/v1/matches/{match}/share",
    "/rule-sets/{rules}/edit",
    "/rule-sets/{rules}/delete",
]
# Each shows whoever asks their own data, and nothing to someone who is nobody yet.
OWN = [
    "/history",
    "/history.csv",
    "/accounts/",
    "/accounts/tokens/",
    "/accounts/password/change/",
    "/accounts/data.json",
    "/accounts/delete/",
    "/r/{code}/another",
    "/api/v1/me",
    "/api/v1/me/matches",
]
# A room's code and a rule set's key are invitations.
OPEN = re.compile(
    r"|rooms|join|arena/?|local/?|local/<slug:slug>|games/.*|leaderboards.*|players/.*|avatars/.*"
    r"|r/<code>(/|/tv|/qr\.svg)?|\^r/.*(\[tT\]\[vV\]/\?|qr\\\.svg)\$|rule-sets|\^rule-sets/.*\)\$"
    r"|accounts/(identify|signup|login|logout|inactive)/|favicon\.ico|manifest\.webmanifest"
    r"|api/v1/(guests|arenas.*|quick-play|rooms|openapi\.json)|\^api\(.*|i18n/.*|healthz|release"
)
# These have guards and tests of their own.
GUARDED_ELSEWHERE = re.compile(r"admin/.*|metrics")


@pytest.fixture
def names():
    """What fills in the addresses: a private room, its shared match, and so on."""
    owner = account(SECRET_NAME)
    evening = Evening(owner, bots=1, public=False)
    match = evening.play(30, 0)
    access.share(match, owner)
    device = hot_seat.start(owner, "uno", {}, [hot_seat.Sitter(SECRET_NAME), hot_seat.Sitter("Bo")])
    rules = SavedRules.objects.create(owner=owner, name=SECRET_NAME, game="uno")
    return {"code": evening.room.code, "match": match.pk, "device": device.code, "rules": rules.key}


def nobody():
    return Client()


def another_guest():
    client = Client()
    client.force_login(Player.objects.create_guest("Eve"))
    return client


def another_account():
    client = Client()
    client.force_login(account("Eve"))
    return client


def another_program():
    return Client(headers={"Authorization": f"Bearer {ApiToken.objects.issue(account('Eve'))}"})


def all_that_is_stored():
    models = [*apps.get_app_config("game").get_models(), SavedRules]
    return {model: list(model.objects.order_by("pk").values()) for model in models}


@pytest.mark.parametrize("stranger", [nobody, another_guest, another_account, another_program])
def test_a_stranger_is_refused_everything_private_and_changes_nothing(names, stranger):
    client, before = stranger(), all_that_is_stored()
    for address in PRIVATE:
        for method in ("GET", "POST", "DELETE"):
            answer = client.generic(method, address.format(**names))
            assert answer.status_code in (401, 403, 404, 405), (method, address)
            assert SECRET_NAME not in answer.text
    assert all_that_is_stored() == before


def test_ones_own_pages_show_nothing_of_anyone_else(names):
    eve = another_account()
    for address in OWN:
        assert nobody().get(address.format(**names)).status_code in (302, 401), address
        answer = eve.get(address.format(**names))
        assert answer.status_code == 200, address
        assert SECRET_NAME.encode() not in answer.getvalue()


def test_no_route_is_left_untried(names):
    tried = {resolve(one.format(**names).partition("?")[0]).func for one in PRIVATE + OWN}
    untried = [route for route, view in routes() if view not in tried]
    assert [
        one for one in untried if not (OPEN.fullmatch(one) or GUARDED_ELSEWHERE.fullmatch(one))
    ] == []
