"""People are offered a game's first preset, while links and programs start from the official."""

import pytest

from game.engines.catalog import GAMES
from tests.pages.helpers import Page, room_behind, submit, words

NEW = "/games/skipbo/new"
OFFICIAL = {option.key: option.default for option in GAMES["skipbo"].options}
RECOMMENDED = OFFICIAL | {
    "stock_size": 15,
    "bidirectional": True,
    "first_player": "highest_stock",
    "discard_to_partner": True,
}
LINKS = {
    "a bare link": ("", "recommended", RECOMMENDED),
    "what a chat app adds": ("utm_source=x", "recommended", RECOMMENDED),
    "an unknown preset": ("preset=chaos", "recommended", RECOMMENDED),
    "the official preset": ("preset=official", "official", OFFICIAL),
    "a change": ("hand_size=6", None, OFFICIAL | {"hand_size": 6}),
    "a change to a preset": ("target=9&preset=Recommended", None, RECOMMENDED | {"target": 9}),
    "a change that does nothing": ("team_size=3", "official", OFFICIAL | {"team_size": 3}),
}


@pytest.mark.parametrize(("query", "preset", "rules"), LINKS.values(), ids=LINKS)
def test_where_the_form_starts(client, query, preset, rules):
    _attrs, values = Page(client.get(f"{NEW}?{query}")).forms[0]
    assert values.get("rules-preset") == preset
    assert room_behind(submit(client, f"{NEW}?{query}", {"name": "Mei"})).rules == rules


def test_every_link_to_the_official_rules_says_so(client):
    assert Page(client.get(NEW)).values_of("data-share")[0].endswith(f"{NEW}?preset=official")
    assert f"{NEW}?preset=official" in Page(client.get("/games/skipbo/rules")).values_of("href")
    assert "came with your link" not in words(client.get(NEW))


def test_official_is_one_choice_away_without_javascript(client):
    typed = {"name": "Mei", "rules-preset": "official"}
    assert room_behind(submit(client, NEW, typed)).rules == OFFICIAL


def test_play_bots_deals_by_the_first_preset(client):
    address = "/games/skipbo/bots"
    assert address in Page(client.get("/")).values_of("formaction")
    room = room_behind(client.post(address, {"name": "Mei"}))
    assert (room.game, room.status, room.match.rules) == ("skipbo", "playing", RECOMMENDED)
    assert "Skip-Bo Recommended 4 of 8 seats" in words(client.get("/"))
