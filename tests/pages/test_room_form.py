"""The form that makes a room, and that its host changes it with."""

import json

import pytest

from game.engines.catalog import GAMES
from game.models import Room
from game.services import seats
from game.services.matches import play_bots
from lobby.models import Player
from tests.pages.helpers import HTMX, Page, open_room, room_behind, submit, who, words

NEW = "/games/uno/new"
OFFICIAL = {option.key: option.default for option in GAMES["uno"].options}
PARTY = {"stacking": "any", "seven_swap": True, "zero_rotate": True, "jump_in": True, "target": 0}


def create(client, typed):
    return room_behind(submit(client, NEW, {"name": "Mei"} | typed))


def settings_of(room):
    return f"/r/{room.code}/settings"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_form_has_a_field_for_every_option_and_every_preset_in_full(client, game):
    page = Page(client.get(f"/games/{game.slug}/new"))
    defaults = {option.key: option.default for option in game.options}
    assert sorted(page.values_of("data-rule")) == sorted(defaults)
    assert [json.loads(rules) for rules in page.values_of("data-preset")] == [
        defaults | preset.rules for preset in game.presets.values()
    ]


def test_an_untouched_form_makes_a_private_untimed_room_with_official_rules(client):
    room = create(client, {})
    assert (room.public, room.turn_seconds, room.capacity, room.watchers) == (False, 0, 10, True)
    assert (room.rules, room.status) == (OFFICIAL, "waiting")
    assert room.host == room.seats.get().player == who(client)


def test_the_tables_settings_are_kept(client):
    room = create(client, {"public": "yes", "turn_seconds": "60", "seats": "3", "watchers": None})
    assert (room.public, room.turn_seconds, room.capacity, room.watchers) == (True, 60, 3, False)


@pytest.mark.parametrize(("typed", "seconds"), [({}, 30), ({"turn_seconds": "0"}, 0)])
def test_a_public_room_is_timed_unless_its_host_says_otherwise(client, typed, seconds):
    assert create(client, {"public": "yes"} | typed).turn_seconds == seconds


RULES = {
    "single rules": (
        {"rules-stacking": "up", "rules-jump_in": "on", "rules-hand_size": "5"},
        {"stacking": "up", "jump_in": True, "hand_size": 5},
    ),
    "a preset without JavaScript": ({"rules-preset": "party"}, PARTY),
    "a preset and a change without JavaScript": (
        {"rules-preset": "party", "rules-target": "200"},
        PARTY | {"target": 200},
    ),
    "fields that the script has filled count as they stand": (
        {"rules-preset": "party", "rules-shown_preset": "party", "rules-jump_in": "on"},
        {"jump_in": True},
    ),
    "an emptied number keeps its value": ({"rules-target": ""}, {}),
}


@pytest.mark.parametrize(("typed", "changes"), RULES.values(), ids=RULES)
def test_choosing_rules(client, typed, changes):
    assert create(client, typed).rules == OFFICIAL | changes


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("rules-hand_size", "0"),
        ("rules-hand_size", "26"),
        ("rules-target", "many"),
        ("rules-stacking", "always"),
        ("rules-preset", "chaos"),
        ("seats", "11"),
        ("turn_seconds", "7"),
        ("public", "\0"),
    ],
)
def test_a_bad_value_makes_nothing_and_keeps_what_was_typed(client, field, value):
    page = Page(submit(client, NEW, {"name": "Mei", "rules-jump_in": "on", field: value}))
    _attrs, kept = page.forms[0]
    assert "errorlist" in page.values_of("class")
    assert (kept["name"], kept["rules-jump_in"]) == ("Mei", "on")
    assert not Room.objects.exists()
    assert not Player.objects.exists()


def test_a_wrong_rule_is_not_left_folded_away(client):
    page = Page(submit(client, NEW, {"name": "Mei", "rules-hand_size": "0"}))
    assert "open" in page.find(**{"class": "house-rules"})


def test_saving_untouched_settings_changes_nothing(client, guest):
    rules = {"partners": True, "target": 50}
    room = open_room(guest, rules=rules, public=True, turn_seconds=45, seats=4, watchers=False)
    room = room_behind(submit(client, settings_of(room)))
    assert (room.public, room.turn_seconds, room.capacity, room.watchers) == (True, 45, 4, False)
    assert room.rules == OFFICIAL | rules


def test_the_host_goes_back_to_a_preset_without_javascript(client, guest):
    room = open_room(guest, rules=PARTY)
    saved = submit(client, settings_of(room), {"rules-preset": "official"})
    assert room_behind(saved).rules == OFFICIAL


def test_the_dialog_gets_the_form_alone_and_hears_when_it_is_saved(client, guest):
    room = open_room(guest)
    refused = submit(client, settings_of(room), {"rules-target": "-1"}, headers=HTMX)
    assert refused.text.strip().startswith("<form")
    assert "errorlist" in Page(refused).values_of("class")

    saved = submit(client, settings_of(room), {"rules-target": "0"}, headers=HTMX)
    assert (saved.status_code, saved["HX-Trigger"]) == (204, "settings-saved")
    assert Room.objects.get().rules["target"] == 0


def test_only_the_host_sees_or_changes_the_settings(client, guest, stranger):
    address = settings_of(open_room("Bo"))
    for browser in (client, stranger):
        assert "Only the host" in words(browser.get(address))
        assert browser.post(address, {"public": "yes"}).status_code == 403
    assert not Room.objects.get().public


def test_rules_are_fixed_once_the_match_starts(client, guest):
    refused = submit(client, settings_of(play_bots(guest, "uno")), {"rules-jump_in": "on"})
    assert "during a match" in words(refused)
    assert Room.objects.get().rules == OFFICIAL


def test_seats_that_are_taken_cannot_be_removed(client, guest):
    room = open_room(guest)
    for _bot in range(2):
        seats.add_bot(room.pk, guest.pk, "normal")
    assert "3 seats are taken" in words(submit(client, settings_of(room), {"seats": "2"}))
    assert Room.objects.get().capacity == 10


@pytest.mark.parametrize("teaching", [None, "on"])
def test_teaching_mode_is_told_to_those_outside_the_room(client, stranger, teaching):
    room = create(client, {"public": "yes", "teaching": teaching})
    assert room.teaching == bool(teaching)
    for address in ("/rooms", f"/r/{room.code}"):
        assert ("Teaching mode" in words(stranger.get(address))) == room.teaching


def test_a_group_of_rules_unfolds_only_for_an_error_and_names_what_was_changed(client):
    page = Page(submit(client, NEW, {"name": "Mei", "rules-hand_size": "0", "rules-jump_in": "on"}))
    groups = [attrs for _tag, attrs in page.elements if attrs.get("class") == "rule-group"]
    (unfolded,) = [at for at, attrs in enumerate(groups) if "open" in attrs]
    headings = list(dict.fromkeys(option.group for option in GAMES["uno"].options))
    assert headings[unfolded] == "Setting up"
    marks = [attrs for _tag, attrs in page.elements if "data-changed" in attrs]
    assert {one["data-changed"] for one in marks if "hidden" not in one} == {"jump_in", "hand_size"}
