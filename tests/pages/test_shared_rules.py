"""A link that opens the new room's form with someone's rules."""

import pytest

from tests.pages.helpers import Page, room_behind, submit, words
from tests.pages.test_room_form import NEW, OFFICIAL, PARTY

LEFT_OUT = "Some of this link's rules were left out"


def created_from(client, query, typed=None):
    return room_behind(submit(client, f"{NEW}?{query}", {"name": "Mei"} | (typed or {}))).rules


def test_a_link_fills_the_form_and_shows_its_rules(client):
    query = "jump_in=true&stacking=up&target=0"
    assert "open" in Page(client.get(f"{NEW}?{query}")).find(**{"class": "house-rules"})
    said = words(client.get(f"{NEW}?{query}"))
    for change in ("Jump-in", "Stacking: +2 on +2, +4 on either", "Target score: One round"):
        assert change in said
    changes = {"jump_in": True, "stacking": "up", "target": 0}
    assert created_from(client, query) == OFFICIAL | changes


def test_a_link_to_a_presets_rules_selects_the_preset(client):
    _attrs, values = Page(client.get(NEW, PARTY)).forms[0]
    assert values["rules-preset"] == "party"


@pytest.mark.parametrize("typed", [{"rules-jump_in": None}, {"rules-preset": "official"}])
def test_the_form_has_the_last_word(client, typed):
    assert created_from(client, "jump_in=true", typed) == OFFICIAL


BAD = {
    "a switch": ("partners=maybe", "It takes true, false."),
    "a number out of range": ("hand_size=99", "It takes 1-25."),
    "a blank": ("stacking=", "It takes off, same, up, any."),
    "a NUL": ("target=%00", "It takes 0-5000."),
    "an unknown rule": ("speed=fast", "This game has no such rule: speed"),
    "markup": ("<b>=1", "This game has no such rule: &lt;b&gt;"),
}


@pytest.mark.parametrize(("bad", "message"), BAD.values(), ids=BAD)
def test_a_bad_rule_is_explained_and_the_good_ones_are_kept(client, bad, message):
    said = words(client.get(f"{NEW}?jump_in=true&{bad}"))
    assert LEFT_OUT in said
    assert message in said
    assert created_from(client, f"jump_in=true&{bad}") == OFFICIAL | {"jump_in": True}


@pytest.mark.parametrize("extra", ["from=timeline&utm_source=x", "=1", "%20", "%00=1", "%E2%80%AE"])
def test_what_chat_apps_add_to_a_link_is_no_mistake(client, extra):
    assert LEFT_OUT not in words(client.get(f"{NEW}?jump_in=true&{extra}"))


def test_a_rule_is_read_in_any_letter_case_as_the_api_reads_it(client):
    assert created_from(client, "Jump_In=TRUE") == OFFICIAL | {"jump_in": True}


def test_the_link_is_one_that_other_phones_can_open(client, settings):
    settings.PUBLIC_URL = "https://cards.example"
    assert Page(client.get(NEW)).values_of("data-share") == [f"https://cards.example{NEW}"]
