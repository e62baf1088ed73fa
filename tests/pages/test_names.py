"""Every place that takes a name cleans it alike, and every page shows it as text."""

import pytest

from lobby.models import Player
from tests.pages.helpers import Page, open_room, submit

MARKUP = '"><script>hi()</script>'


def by_api(client, name):
    return client.post("/api/v1/guests", {"name": name}, content_type="application/json")


DOORS = {
    "Play bots": lambda client, name: submit(client, "/", {"name": name}),
    "a new room": lambda client, name: submit(client, "/games/uno/new", {"name": name}),
    "an invite": lambda client, name: submit(client, f"/r/{open_room().code}", {"name": name}),
    "the API": by_api,
}
every_door = pytest.mark.parametrize("door", DOORS.values(), ids=DOORS)


def newcomers():
    return [player.display_name for player in Player.objects.exclude(display_name="Bo")]


@every_door
def test_a_name_loses_only_what_cannot_be_stored_or_shown(client, door):
    door(client, "  小\0美\u202e \t Zoe\u0308 🎉 ")
    assert newcomers() == ["小美 Zoë 🎉"]


@every_door
@pytest.mark.parametrize(
    ("name", "reason"),
    [("", "Type a name"), ("\0\u200b\u3164", "Type a name"), ("m" * 25, "up to 24 characters")],
    ids=["empty", "invisible", "too long"],
)
def test_a_refused_name_says_why_and_makes_no_guest(client, door, name, reason):
    assert reason in door(client, name).text
    assert newcomers() == []


def test_a_lone_surrogate_is_dropped(client):
    assert by_api(client, "Mei\ud83d").json()["player"]["name"] == "Mei"
    assert by_api(client, "\ud83d").status_code == 400


def test_two_guests_may_share_a_name(client):
    by_api(client, "Mei")
    by_api(client, "Mei")
    assert newcomers() == ["Mei", "Mei"]


def test_markup_in_a_name_stays_text_on_every_page(client, stranger):
    host = Player.objects.create_guest(MARKUP)
    client.force_login(host)
    room = open_room(host, public=True)
    pages = [
        client.get("/"),
        client.get("/accounts/"),
        stranger.get("/rooms"),
        stranger.get(f"/r/{room.code}"),
        submit(stranger, "/", {"name": MARKUP * 2}),
    ]
    for page in pages:
        assert "&lt;script&gt;hi()" in page.text
        assert "<script>hi()" not in page.text
    assert Page(pages[1]).find(name="name")["value"] == MARKUP
