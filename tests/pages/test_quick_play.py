"""The tiles' one-tap buttons, and quick play through the API."""

import pytest

from game.models import Room
from lobby.models import ApiToken, Player
from tests.pages.helpers import Page, room_behind, who, words

API = "/api/v1/quick-play"


def test_two_strangers_give_only_a_name_and_sit_together(client, stranger):
    address = "/games/skipbo/quick"
    assert address in Page(client.get("/")).values_of("formaction")
    room = room_behind(client.post(address, {"name": "Mei"}))
    assert room_behind(stranger.post(address, {"name": "Bo"})) == room
    assert room_behind(client.post(address)) == room
    assert [seat.player for seat in room.seats.all()] == [who(client), who(stranger)]


def test_nothing_is_opened_without_a_name_a_card_game_or_a_post(client):
    assert "Type a name" in words(client.post("/games/uno/quick", {"name": " "}))
    assert client.post("/games/arena/quick", {"name": "Mei"}).status_code == 404
    assert client.get("/games/uno/quick").url == "/"
    assert not Room.objects.exists()


def ask(client, player, body):
    headers = {"Authorization": f"Bearer {ApiToken.objects.issue(player)}"}
    return client.post(API, body, content_type="application/json", headers=headers)


def test_a_program_gets_the_room_that_it_sits_in(client, account):
    answer = ask(client, account, {"game": "UNO"}).json()
    code = Room.objects.get(seats__player=account).code
    assert answer == {"code": code, "url": f"http://testserver/r/{code}"}
    assert client.post(API, {"game": "uno"}, content_type="application/json").status_code == 401


@pytest.mark.parametrize("game", [None, 7, "arena", "chess", "\0", "\ud800"], ids=ascii)
def test_a_program_must_name_a_card_game(client, account, game):
    answer = ask(client, account, {"game": game})
    assert (answer.status_code, answer.json()["code"]) == (400, "bad_message")


def test_play_bots_plays_at_the_level_chosen_on_its_own_tile(client):
    refused = client.post("/games/uno/bots", {"name": "Mei", "level-uno": "wizard"})
    assert "Choose one of these bots" in words(refused)
    assert not Player.objects.exists()

    _attrs, form = Page(client.post("/games/uno/bots", {"level-uno": "random"})).forms[0]
    assert (form["level-uno"], form["level-skipbo"]) == ("random", "normal")
    room = room_behind(client.post("/games/uno/bots", form | {"name": "Mei"}))
    assert [seat.level for seat in room.seats.all()] == ["", "random", "random", "random"]
