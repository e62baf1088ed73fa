"""The HTTP API, route by route."""

import json
import re

import pytest
from django.test import Client
from django.utils import timezone

from game.engines.records import read_record
from game.models import Match, Member, Room
from game.services import seats
from game.services.matches import play_bots
from lobby.models import ApiToken, Player
from tests.pages.helpers import open_room, set_status

GUESTS, ROOMS = "/api/v1/guests", "/api/v1/rooms"
UNO = {"game": "uno"}


def program(player=None):
    """A client with no cookies and, for a player, their token."""
    headers = {"Authorization": f"Bearer {ApiToken.objects.issue(player)}"} if player else {}
    return Client(enforce_csrf_checks=True, headers=headers)


def post(client, address, body, **headers):
    data = body if isinstance(body, bytes) else json.dumps(body)
    return client.post(address, data, content_type="application/json", headers=headers)


def error_of(response):
    assert response.json()["message"]
    return response.status_code, response.json()["code"]


def record_of(room):
    return f"/api/v1/matches/{room.match_id}/record"


def test_a_guest_gets_a_token_that_makes_rooms():
    made = post(program(), GUESTS, {"name": "Mei"})
    token, mei = made.json()["token"], Player.objects.get()
    assert made.status_code == 201
    assert made.json() == {"token": token, "player": {"id": mei.pk, "name": "Mei"}}
    assert not made.cookies
    assert token not in str(ApiToken.objects.values().get())

    assert post(program(), ROOMS, UNO, Authorization=f"bearer {token}").status_code == 201
    assert Room.objects.get().host == mei


def test_a_body_is_json_whatever_its_content_type_says():
    form = "application/x-www-form-urlencoded"
    assert program().post(GUESTS, '{"name": "Mei"}', content_type=form).status_code == 201


@pytest.mark.parametrize("body", [{}, {"name": None}, {"name": 7}, {"name": ["Mei"]}])
def test_a_guest_needs_a_name_in_a_string(body):
    refused = post(program(), GUESTS, body)
    assert error_of(refused) == (400, "bad_message")
    assert refused.json()["fields"].keys() == {"name"}


UNREADABLE = {
    "empty": b"",
    "a form": b"name=Mei",
    "a list": b"[]",
    "NaN": b'{"name": NaN}',
    "not UTF-8": b'{"name": "\xff"}',
    "nested deeply": b"[" * 100_000,
    "a huge number": b'{"name": ' + b"9" * 5000 + b"}",
}


@pytest.mark.parametrize("body", UNREADABLE.values(), ids=UNREADABLE)
def test_a_body_that_is_no_json_object_is_refused(account, body):
    for address in (GUESTS, ROOMS):
        assert error_of(post(program(account), address, body)) == (400, "bad_message")


def test_too_large_a_body_is_refused():
    assert error_of(post(program(), GUESTS, {"name": "m" * 3_000_000})) == (413, "too_large")


def test_a_room_is_private_untimed_as_large_as_can_be_and_open_to_watchers(account):
    made = post(program(account), ROOMS, UNO)
    room = Room.objects.get()
    assert made.status_code == 201
    assert made.json() == {"code": room.code, "url": f"http://testserver/r/{room.code}"}
    assert re.fullmatch("[A-HJ-NP-Z2-9]{6}", room.code)
    assert (room.public, room.turn_seconds, room.capacity, room.watchers) == (False, 0, 10, True)
    assert not room.teaching


def test_a_room_takes_every_setting(account):
    rules = {"stacking": "same", "jump_in": True, "target": 0}
    table = {"public": True, "turn_seconds": 5, "seats": 3, "watchers": False, "teaching": True}
    post(program(account), ROOMS, UNO | table | {"rules": rules, "unknown": "is ignored"})
    room = Room.objects.get()
    assert (room.public, room.turn_seconds, room.capacity, room.watchers) == (True, 5, 3, False)
    assert room.teaching
    assert (rules | {"hand_size": 7}).items() <= room.rules.items()


def test_rules_that_depend_on_the_number_of_players_wait_for_the_start(account):
    rules = {"partners": True, "hand_size": 25}
    assert post(program(account), ROOMS, UNO | {"rules": rules}).status_code == 201


BAD_SETTINGS = {
    "game": [None, "chess", "\0", "\ud800", 1],
    "rules": [[], "party", {"flying": True}, {"\ud800": 1}, {"hand_size": 0}, {"jump_in": [1]}],
    "public": ["no", 1],
    "watchers": ["false"],
    "teaching": ["true", 1],
    "seats": [0, 1, 11, True, "4", 2.5, 10**30],
    "turn_seconds": [-1, 601, "30"],
}


@pytest.mark.parametrize(
    ("field", "value"),
    [(field, value) for field, values in BAD_SETTINGS.items() for value in values],
    ids=ascii,
)
def test_a_bad_setting_is_refused_by_name(account, field, value):
    refused = post(program(account), ROOMS, UNO | {field: value})
    assert error_of(refused) == (400, "bad_message")
    assert refused.json()["fields"].keys() == {field}
    assert not Room.objects.exists()


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer wrong", "Bearer é", "Basic YTpi"])
def test_making_a_room_needs_a_good_token(header):
    refused = post(program(), ROOMS, UNO, Authorization=header)
    assert error_of(refused) == (401, "unauthorized")
    assert refused["WWW-Authenticate"] == "Bearer"


def test_the_token_of_a_closed_account_stops_working(account):
    Player.objects.update(is_active=False)
    assert error_of(post(program(account), ROOMS, UNO)) == (401, "unauthorized")


def test_a_session_needs_its_csrf_token_from_this_site(account):
    browser = program()
    browser.force_login(account)
    csrf = {"X-CSRFToken": browser.get("/").cookies["csrftoken"].value}
    assert error_of(post(browser, ROOMS, UNO)) == (403, "csrf_failed")
    elsewhere = post(browser, ROOMS, UNO, Origin="http://example.com", **csrf)
    assert error_of(elsewhere) == (403, "csrf_failed")
    assert post(browser, ROOMS, UNO, **csrf).status_code == 201
    assert Room.objects.get().host == account


def test_a_token_counts_before_a_session(client, guest, account):
    assert error_of(post(client, ROOMS, UNO, Authorization="Bearer wrong"))[0] == 401
    post(client, ROOMS, UNO, Authorization=f"Bearer {ApiToken.objects.issue(account)}")
    assert Room.objects.get().host == account


def test_anyone_may_list_the_public_rooms():
    room = open_room("Bo", public=True, seats=4, turn_seconds=30)
    open_room(public=False)
    set_status(open_room(public=True), Room.Status.EXPIRED)
    about = {"code": room.code, "url": f"http://testserver/r/{room.code}", "host": "Bo"}
    about["host_avatar"] = room.host.get_avatar()
    table = {"seated": 1, "capacity": 4, "turn_seconds": 30, "watchers": True}
    assert program().get(ROOMS).json() == {
        "rooms": [
            UNO | about | table | {"status": "waiting", "teaching": False, "rules": room.rules}
        ],
        "next": None,
    }


def test_next_leads_through_all_the_rooms_and_keeps_the_filter(account):
    set_status(open_room(public=True), Room.Status.PLAYING)
    codes = [open_room(account, public=True).code for _room in range(51)][::-1]
    first = program().get(ROOMS, {"game": "uno", "free_seats": "true"}).json()
    second = program().get(first["next"]).json()
    assert [room["code"] for room in first["rooms"] + second["rooms"]] == codes
    assert (len(first["rooms"]), second["next"]) == (50, None)
    assert program().get(ROOMS, {"page": 3}).json() == {"rooms": [], "next": None}


@pytest.mark.parametrize(("answer", "rooms"), [("true", 0), ("1", 0), ("False", 1), ("0", 1)])
def test_free_seats_can_be_asked_for_or_not(answer, rooms):
    full = open_room(public=True, seats=2)
    seats.add_bot(full.pk, full.host_id, "normal")
    assert len(program().get(ROOMS, {"free_seats": answer}).json()["rooms"]) == rooms


@pytest.mark.parametrize(("field", "value"), [("game", "chess"), ("game", "\0"), ("page", "0")])
def test_a_bad_filter_is_refused_by_name(field, value):
    refused = program().get(ROOMS, {field: value})
    assert error_of(refused) == (400, "bad_message")
    assert refused.json()["fields"].keys() == {field}


def test_a_record_is_withheld_until_the_match_is_over(account):
    room = play_bots(account, "uno")
    early = program(account).get(record_of(room))
    assert error_of(early) == (409, "not_finished")
    assert room.match.seed not in early.text

    Match.objects.update(ended_at=timezone.now())
    record = program(account).get(record_of(room))
    assert record.json()["players"] == [seat.name for seat in room.seats.all()]
    assert room.engine.dump(read_record(record.content).start) == room.match.moves.get().state
    assert record["Content-Disposition"].startswith("attachment")


def test_a_private_record_is_for_those_who_were_in_the_room(client, guest, account):
    room = play_bots(account, "uno")
    Match.objects.update(ended_at=timezone.now())
    assert error_of(program().get(record_of(room))) == (401, "unauthorized")
    assert error_of(client.get(record_of(room))) == (403, "not_allowed")
    Member.objects.create(room=room, player=guest, name="Mei")
    assert client.get(record_of(room)).status_code == 200


def test_a_public_record_is_for_any_player(guest, account):
    room = play_bots(account, "uno")
    Match.objects.update(ended_at=timezone.now(), public=True)
    assert program(guest).get(record_of(room)).status_code == 200


@pytest.mark.parametrize(
    "path", ["v1/matches/0/record", f"v1/matches/{10**30}/record", "v1/matches/x/record", "v2", ""]
)
def test_what_does_not_exist_is_a_404_in_json(account, path):
    assert error_of(program(account).get(f"/api/{path}")) == (404, "not_found")


def test_a_wrong_method_is_told_the_right_ones():
    refused = program().delete(ROOMS)
    assert error_of(refused) == (405, "wrong_method")
    assert refused["Allow"] == "GET, HEAD, POST"
