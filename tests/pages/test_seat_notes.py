"""The form says how many can play by its rules, before anyone presses Start."""

import pytest

from game.models import Room
from tests.pages.helpers import Page, room_behind, submit, words

NEW = "/games/skipbo/new"
# The deck has 162 cards, and each seat takes a stock and a hand of five.
NOTES = {
    "nothing to say": ("stock_size=auto", "", False),
    "too big for five": ("stock_size=30", "2 to 4 can play. 5 players would need 175 cards", False),
    "too big for no seat that the room has": ("stock_size=30&most=4", "", False),
    "too big for those seated": ("stock_size=30&seated=7", "can play. 7 players would", False),
    "two counts": ("stock_size=45", "With these rules 2 or 3 can play.", False),
    "partners": ("partners=true", "With these rules 4, 6 or 8 can play.", False),
    "teams that the room can't seat": ("partners=true&team_size=3&most=5", "only 6 can", True),
    "a team size without partners": ("team_size=3", "", False),
    "nobody": ("partners=true&team_size=4&stock_size=20", "8 players would need 200 cards", True),
    "a known number that fits": ("stock_size=30&seats=4", "", False),
    "a known number that doesn't": ("stock_size=30&seats=7", "7 players would need 245", True),
    "a half-typed number": ("stock_size=30&hand_size=", "", False),
    "a number of seats that is none": ("seats=many&most=-1", "", False),
}


@pytest.mark.parametrize(("query", "said", "blocks"), NOTES.values(), ids=NOTES)
def test_a_form_being_filled_in_is_told_who_can_play(client, query, said, blocks):
    note = client.get(f"/games/skipbo/seats?{query}").json()
    assert said in note["text"]
    assert (bool(note["text"]), note["blocks"]) == (bool(said), blocks)


def test_without_javascript_a_form_explains_its_deal_and_refuses_one_that_nobody_can_play(client):
    assert "2 to 4 can play" in words(client.get(NEW, {"stock_size": 30}))
    assert "2 to 4 can play" in words(submit(client, NEW, {"name": "", "rules-stock_size": "30"}))

    typed = {"name": "Mei", "rules-partners": "on", "rules-team_size": "3"}
    for change, said in {"rules-stock_size": "No number of players", "seats": "only 6"}.items():
        refused = submit(client, NEW, typed | {change: "5" if change == "seats" else "30"})
        assert said in words(refused)
        assert "data-refusal" in Page(refused).find(**{"class": "seat-note blocks"})
        assert Page(refused).forms[0][1]["rules-team_size"] == "3"
    assert not Room.objects.exists()
    assert room_behind(submit(client, NEW, typed)).rules["team_size"] == 3
