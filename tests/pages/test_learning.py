"""How to play and the guided hand, as the server sends them."""

import json
import re

import pytest

from game.engines.catalog import GAMES
from lobby.models import Player
from tests.pages.helpers import Page, room_behind, submit, words

PAGES = [f"/games/{slug}/{page}" for slug in GAMES for page in ("rules", "guide")]


@pytest.mark.parametrize("address", PAGES)
def test_a_stranger_learns_without_the_database(client, address, django_assert_num_queries):
    with django_assert_num_queries(0):
        assert client.get(address).status_code == 200


@pytest.mark.parametrize("address", PAGES)
def test_learning_leads_to_a_match_against_bots(client, address):
    room = room_behind(submit(client, address, {"name": "Mei"}))
    assert (room.status, room.host) == ("playing", Player.objects.get())


@pytest.mark.parametrize("page", ["rules", "guide"])
def test_an_unknown_game_has_nothing_to_learn(client, page):
    assert client.get(f"/games/chess/{page}").status_code == 404


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_rules_tell_of_every_option_and_preset(client, game):
    said = words(client.get(f"/games/{game.slug}/rules")).replace("&#x27;", "'")
    for part in (*game.options, *game.presets.values()):
        assert part.label in said
        assert part.help in said


def test_a_preset_in_the_rules_opens_the_form_with_its_rules(client):
    links = Page(client.get("/games/uno/rules")).values_of("href")
    (party,) = (link for link in links if "jump_in" in link)
    room = room_behind(submit(client, party, {"name": "Mei"}))
    assert GAMES["uno"].presets["party"].rules.items() <= room.rules.items()


def test_the_guided_hand_shows_the_learner_only_their_own_cards(client):
    embedded = re.search(r'id="script"[^>]*>(.*?)</script>', client.get("/games/uno/guide").text)
    script = json.loads(embedded[1])
    room, first = script["opening"]
    assert [(seat["name"], seat["bot"]) for seat in room["seats"]] == [
        ("You", False),
        ("Pixel", True),
        ("Mochi", True),
    ]
    assert first["view"]["hand"] == ["B3", "B8", "G7", "GD", "R2"]
    events = [
        one for step in script["steps"] for state in step["states"] for one in state["events"]
    ]
    drawn = {(event["seat"], "cards" in event) for event in events if event["type"] == "drew"}
    assert drawn == {(0, True), (1, False)}
