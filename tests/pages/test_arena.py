"""The arena's pages, form and routes."""

import json
import re

import pytest
from django.test import Client
from django.utils import timezone

from game.engines.arena import CONSTANTS
from game.models import Match, Result, Room, Seat
from lobby.models import Player
from tests.pages.helpers import Page, open_room, room_behind, set_status, submit, who, words
from tests.pages.test_api import ROOMS, error_of, post, program

ARENAS, IDENTIFY, NEW = "/api/v1/arenas", "/accounts/identify/", "/games/arena/new"


def facts_of(response):
    return json.loads(re.search(r'<script id="page"[^>]*>(.*?)</script>', response.text)[1])


def make(**body):
    return post(program(Player.objects.create_guest("Bo")), ROOMS, {"game": "arena", **body})


SEATS = {
    "by default": ({}, 12),
    "by seats": ({"seats": 4}, 4),
    "by the rule": ({"rules": {" Max_Players": "5"}}, 5),
    "by both": ({"seats": 3, "rules": {"max_players": 3}}, 3),
}


@pytest.mark.parametrize(("body", "seats"), SEATS.values(), ids=SEATS)
def test_seats_and_max_players_are_one_thing(body, seats):
    assert make(**body, turn_seconds=30, teaching=True).status_code == 201
    room = Room.objects.get()
    assert (room.capacity, room.rules["max_players"]) == (seats, seats)
    assert (room.turn_seconds, room.teaching) == (0, False)


REFUSED = {
    "a contradiction": ({"seats": 3, "rules": {"max_players": 12}}, "seats", "one thing"),
    "no seats": ({"seats": 0}, "seats", "1 to 12"),
    "no goal": ({"rules": {"target_score": 0}}, "rules", "never end"),
    "min over max": ({"rules": {"min_players": 3, "max_players": 2}}, "rules", "wait for 3"),
    "min over the seats": ({"seats": 2, "rules": {"min_players": 3}}, "seats", "wait for 3"),
}


@pytest.mark.parametrize(("body", "field", "reason"), REFUSED.values(), ids=REFUSED)
def test_the_api_refuses_an_arena_that_could_not_be_played(body, field, reason):
    refused = make(**body)
    assert error_of(refused) == (400, "bad_message")
    assert refused.json()["fields"].keys() == {field}
    assert reason in refused.json()["fields"][field][0]
    assert not Room.objects.exists()


def test_the_form_has_the_arenas_options_and_nothing_of_a_card_table(client, guest):
    asked = set(Page(client.get(NEW)).values_of("name"))
    assert {f"rules-{key}" for key in CONSTANTS["options"]} | {"public", "watchers"} <= asked
    assert not {"turn_seconds", "seats", "teaching"} & asked
    room = room_behind(submit(client, NEW, {"rules-max_players": "4", "public": "yes"}))
    assert (room.game, room.capacity, room.public, room.turn_seconds) == ("arena", 4, True, 0)

    submit(client, f"/r/{room.code}/settings", {"rules-max_players": "6"})
    assert Room.objects.get().capacity == 6
    set_status(room, "playing")
    assert "during a match" in words(submit(client, f"/r/{room.code}/settings"))


@pytest.mark.parametrize(
    ("typed", "field"),
    [
        ({"rules-target_score": "0"}, "rules-target_score"),
        ({"rules-min_players": "5", "rules-max_players": "4"}, "rules-min_players"),
    ],
)
def test_the_form_marks_the_rule_at_fault_and_keeps_what_was_typed(client, guest, typed, field):
    page = Page(submit(client, NEW, typed))
    assert page.find(name=field)["aria-invalid"] == "true"
    assert typed.items() <= page.forms[0][1].items()
    assert not Room.objects.exists()


def test_an_invite_previews_and_opens_the_join_form_without_making_anyone(stranger):
    room = open_room(game="arena", rules={"duration_seconds": 120, "min_players": 2})
    response = stranger.get(f"/r/{room.code.lower()}")
    page = facts_of(response)
    assert Page(response).find(property="og:title")["content"] == "Bo invites you to play Arena"
    assert (page["player"], page["socket"]) == (None, f"/ws/v1/rooms/{room.code}")
    assert page["invitation"]["facts"] == [
        "First to 100",
        "2 min",
        "Starts with 2",
        "1 of 12 seats",
    ]
    assert (Player.objects.count(), Seat.objects.count()) == (1, 1)


def test_play_now_has_no_room_yet_and_obeys_the_shadow_setting(client, guest, settings):
    settings.DISABLE_SHADOWS = True
    page = facts_of(client.get("/arena/"))
    assert (page["code"], page["shadows"], page["constants"]) == (None, False, CONSTANTS)
    assert page["player"] == {"id": guest.pk, "name": "Mei", "canRename": True}


@pytest.mark.parametrize("name", ["Mei", ""])
def test_a_name_typed_on_the_home_page_comes_along_but_is_not_needed(stranger, name):
    assert "/arena/" in Page(stranger.get("/")).values_of("formaction")
    player = facts_of(stranger.post("/arena/", {"name": name}, follow=True))["player"]
    assert (player["name"] if player else "") == name


def test_rule_21_identify_makes_a_guest_and_then_renames_that_one(stranger):
    first = stranger.post(IDENTIFY, {"name": "  Mei   Lin "}).json()
    assert first == {"id": who(stranger).pk, "name": "Mei Lin"}
    assert stranger.post(IDENTIFY, {"name": "Bo"}).json() == first | {"name": "Bo"}
    for name in ("", "x" * 25):
        assert error_of(stranger.post(IDENTIFY, {"name": name})) == (400, "bad_message")
    assert Player.objects.get().display_name == "Bo"


def test_identify_needs_its_csrf_token_and_leaves_an_accounts_name_alone(client, account):
    refused = Client(enforce_csrf_checks=True).post(IDENTIFY, {"name": "Bo"})
    assert error_of(refused) == (403, "csrf_failed")
    client.force_login(account)
    assert client.post(IDENTIFY, {"name": "Ada"}).status_code == 200
    assert error_of(client.post(IDENTIFY, {"name": "Bo"})) == (403, "not_allowed")


def test_play_now_gives_a_program_and_a_page_the_same_arena(client, guest):
    assert error_of(program().post(ARENAS)) == (401, "unauthorized")
    opened = program(Player.objects.create_guest("Bo")).post(ARENAS).json()
    joined = client.post(ARENAS).json()
    assert joined["url"] == opened["url"] == f"http://testserver/r/{opened['code']}"
    assert joined["page"]["socket"] == f"/ws/v1/rooms/{opened['code']}"


def test_a_running_arena_is_listed_as_one_to_join(client):
    set_status(open_room(game="arena", public=True), "playing")
    open_room("Cy", public=True)
    listed = words(client.get("/rooms?game=arena&free_seats=on"))
    assert (
        listed.replace("&#x27;", "'") == "Bo's arena Playing Arena First to 100 1 of 12 seats Join"
    )


def test_what_only_cards_have_leads_somewhere_sensible(client, guest):
    code = open_room(guest, game="arena").code
    assert client.get(f"/r/{code}/tv").url == f"/r/{code}?watch=1"
    assert facts_of(client.get(f"/r/{code}?watch=1"))["socket"].endswith("?watch=1")
    assert client.get("/games/arena/guide").url == "/games/arena/rules"
    assert "card games" in words(Client().get(f"/r/{code}/seat/token"))
    assert client.get("/local/arena").status_code == 404
    assert client.post("/games/arena/bots").status_code == 404
    assert "/local/arena" not in client.get("/").text + client.get("/local").text


def test_a_card_table_offers_the_arena(client, guest):
    offered = facts_of(client.get(f"/r/{open_room(guest).code}"))["games"]
    assert [game["slug"] for game in offered] == ["uno", "skipbo", "arena"]


def test_a_match_has_results_in_the_admin_and_no_record(client, guest, admin_client):
    room = open_room(guest, game="arena")
    match = Match.objects.create(
        room=room, game="arena", rules=room.rules, players=["Mei"], ended_at=timezone.now()
    )
    Result.objects.create(match=match, seat=0, name="Mei", hero="demon", score=100, won=True)
    assert "demon" in words(admin_client.get(f"/admin/game/match/{match.pk}/change/"))
    assert error_of(client.get(f"/api/v1/matches/{match.pk}/record")) == (404, "not_found")


def test_how_to_play_takes_its_figures_from_the_constants(client, monkeypatch):
    monkeypatch.setitem(CONSTANTS["effects"], "speed", 130)
    said = words(client.get("/games/arena/rules"))
    assert "You run twice as fast for 6.5 s." in said
    assert "everything ahead. Range9 Cooldown2.5 s To players15 To orcs2" in said
    assert "guided hand" not in said
