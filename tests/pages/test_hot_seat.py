"""The pages of a game on one device, as a browser without JavaScript uses them."""

import pytest

from game.engines.catalog import GAMES
from game.engines.core import Refused, complete_rules, in_turn
from game.models import Room
from game.services import hot_seat
from game.services.directory import public_rooms
from game.services.hot_seat import Sitter
from lobby.models import Player
from tests.pages.helpers import HTMX, Page, submit, who, words


def send(client, response, typed=None, **options):
    """Send the form on this page again, with `typed` changed."""
    address = response.wsgi_request.get_full_path()
    return client.post(address, values_in(response) | (typed or {}), **options)


def values_in(response):
    return {name: value for name, value in Page(response).forms[0][1].items() if name}


def seats_in(response):
    return [value for name, value in values_in(response).items() if name[:4] in ("name", "leve")]


def started(redirect):
    assert redirect.status_code == 302, words(redirect)
    return Room.objects.get(code=redirect.url.split("/")[2])


@pytest.mark.parametrize("slug", GAMES)
def test_a_stranger_starts_any_game_without_typing_anything(client, slug):
    assert f"/local/{slug}" in Page(client.get("/local")).values_of("href")
    redirect = send(client, client.get(f"/local/{slug}"))
    room = started(redirect)

    assert client.get(redirect.url).status_code == 200
    assert who(client).is_guest
    assert room.match.players == ["Player 1", "Player 2"]
    assert room.match.rules.keys() == {option.key for option in GAMES[slug].options}
    assert not room.match.may_be_rated
    assert not public_rooms()


def test_an_account_with_a_long_name_starts_without_typing_anything(client):
    client.force_login(Player.objects.create_user("m" * 150))
    room = started(send(client, client.get("/local/uno")))
    assert room.match.players == ["m" * 24, "Player 2"]


def test_seats_are_added_moved_and_removed_and_nothing_typed_is_lost(client, guest):
    page = client.get("/local/uno")
    assert seats_in(page) == ["Mei", ""]
    page = send(client, page, {"edit": "add-bot", "name-1": "pixel", "rules-hand_size": "3"})
    page = send(client, page, {"edit": "add-person", "level-2": "random"})
    page = send(client, page, {"edit": "add-person", "name-3": "Gone"})
    page = send(client, page, {"edit": "move-2", "name-4": " mei "})
    page = send(client, page, {"edit": "remove-3"})
    page = send(client, page, {"edit": "move-0"})
    for nonsense in ("remove-9", "move-x", "move--1", ""):
        page = send(client, page, {"edit": nonsense})
    assert seats_in(page) == ["random", "Mei", "pixel", " mei "]
    assert not Room.objects.exists()

    teams = send(client, page, {"edit": "teams", "rules-partners": "on"}, headers=HTMX)
    assert Page(teams).values_of("data-team") == ["A", "B", "A", "B"]

    room = started(send(client, page, {"name-1": "Lin", "name-3": "LIN"}))
    assert room.match.players == ["Mochi", "Lin", "pixel", "LIN 2"]
    assert [seat.level for seat in room.seats.all()] == ["random", "", "", ""]
    assert room.match.rules["hand_size"] == 3
    assert who(client).get_short_name() == "Mei"


def test_the_same_people_can_play_again_even_with_a_name_that_had_to_be_numbered(client):
    started(submit(client, "/local/uno", {"name-0": "W" * 24, "name-1": "W" * 24}))
    again = started(send(client, client.get("/local/uno")))
    assert again.match.players == ["W" * 24, "W" * 24 + " 2"]


EIGHT = {f"name-{place}": f"P{place}" for place in range(8)}
REFUSALS = {
    "a deal that is too big": ("skipbo", EIGHT | {"rules-stock_size": "30"}, "2 to 4 can play"),
    "teams that don't come out": ("skipbo", {"rules-partners": "on"}, "4, 6 or 8"),
    "a name that is too long": ("uno", {"name-1": "x" * 25}, "up to 24 characters"),
    "a name with nothing to see": ("uno", {"name-1": "\u3164"}, "Type a name"),
    "no person": ("uno", {"level-0": "normal", "level-1": "normal"}, "one seat to a person"),
    "one seat": ("uno", {"name-1": None}, "2 to 10 seats"),
    "an unknown bot": ("uno", {"level-2": "wizard"}, "Select a valid choice"),
    "catching": ("uno", {"rules-uno_call": "catch"}, "Select a valid choice"),
}


@pytest.mark.parametrize(("slug", "typed", "reason"), REFUSALS.values(), ids=REFUSALS)
def test_a_refused_form_says_why_and_makes_no_guest(client, slug, typed, reason):
    page = submit(client, f"/local/{slug}", {"name-0": "Mei"} | typed)
    assert reason in words(page)
    assert seats_in(page)[0] in ("Mei", *typed.values())
    assert not Player.objects.exists()


def test_nothing_out_of_turn_is_offered_or_accepted(client, guest):
    form = client.get("/local/uno")
    assert "jump" not in form.text.lower()
    room = started(send(client, form, {"rules-preset": "party", "rules-jump_in": "on"}))
    rules = room.match.rules
    assert (rules["stacking"], rules["jump_in"], rules["uno_call"]) == ("any", False, "auto")
    for barred in ({"jump_in": True}, {"uno_call": "catch"}):
        with pytest.raises(Refused):
            hot_seat.start(guest, "uno", barred, [Sitter("Mei"), Sitter("Bo")])
    assert Room.objects.count() == 1


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_preset_or_default_brings_an_out_of_turn_rule_back(game):
    variant = in_turn(game)
    for preset in variant.presets.values():
        rules = complete_rules(game.options, complete_rules(variant.options, preset.rules))
        assert not [one.key for one in game.options if rules[one.key] in one.out_of_turn]


def test_only_its_own_device_finds_a_game_again(client, stranger):
    typed = {"name-0": "", "name-1": "Mei", "level-2": "random"}
    address = submit(client, "/local/uno", typed).url
    room = Room.objects.get()
    for page in ("/", "/local", "/local/uno"):
        assert address in Page(client.get(page)).values_of("href")
    assert seats_in(client.get("/local/skipbo")) == ["", "Mei", "random"]
    assert who(client).get_short_name() == "Mei"

    assert stranger.get(address).status_code == 404
    stranger.force_login(Player.objects.create_guest("Eve"))
    for page in (address, *(f"/r/{room.code}{part}" for part in ("", "/tv", "/settings"))):
        assert stranger.get(page).status_code == 404

    hot_seat.close(room.pk)
    assert "This game isn't here" in words(client.get(address))
    assert address not in client.get("/local").text
