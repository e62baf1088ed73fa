"""The link that people share."""

import json
import re
from types import SimpleNamespace

import ifaddr
import pytest

from game.models import Room
from tests.pages.helpers import Page, open_room, set_status, submit, who, words


def told_to_the_table(response):
    return json.loads(re.search(r'<script id="page"[^>]*>(.*?)</script>', response.text)[1])


@pytest.fixture
def _network(monkeypatch):
    addresses = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "10.0.0.7"}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=address)])
        for name, address in addresses.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


def test_a_stranger_is_asked_for_a_name_and_nothing_else(client):
    page = client.get(f"/r/{open_room('Bo', seats=4).code}")
    assert "Bo invites you to play UNO Official 1 of 4 seats" in words(page)
    assert Page(page).forms[0][1].keys() == {"csrfmiddlewaretoken", "name"}
    assert who(client) is None


@pytest.mark.parametrize(("button", "query"), [({}, ""), ({"watch": "1"}, "?watch=1")])
def test_one_tap_leads_to_the_table(client, button, query):
    code = open_room().code
    joined = submit(client, f"/r/{code}", {"name": "Mei"} | button)
    assert told_to_the_table(client.get(joined.url))["socket"] == f"/ws/v1/rooms/{code}{query}"
    assert who(client).get_short_name() == "Mei"


def test_someone_known_goes_straight_to_the_table_in_any_letter_case(client, guest):
    code = open_room().code
    for address in (f"/r/{code}", f"/r/{code.lower()}", f"/r/{code}/"):
        assert told_to_the_table(client.get(address))["code"] == code


def test_watching_is_offered_only_where_it_is_allowed(client):
    assert "Watch instead" in words(client.get(f"/r/{open_room().code}"))
    assert "Watch instead" not in words(client.get(f"/r/{open_room(watchers=False).code}"))


@pytest.mark.parametrize(
    ("watchers", "notice"), [(True, "you will watch"), (False, "allows no watchers")]
)
def test_a_latecomer_is_told_what_to_expect(client, watchers, notice):
    room = open_room(watchers=watchers)
    set_status(room, Room.Status.PLAYING)
    assert notice in words(client.get(f"/r/{room.code}"))


@pytest.mark.parametrize("path", ["ABC234", "ABC234/qr.svg", "ABC234/settings", "ZZZZZZ", "AB%00"])
def test_a_closed_or_unknown_room_says_so(client, path):
    Room.objects.filter(pk=open_room().pk).update(code="ABC234", status=Room.Status.EXPIRED)
    page = client.get(f"/r/{path}")
    assert page.status_code == 404
    assert "This room has closed" in words(page)


LINKS = {
    "localhost becomes the Wi-Fi address": ("localhost:8000", "", "http://10.0.0.7:8000"),
    "so does loopback": ("127.0.0.1", "", "http://10.0.0.7"),
    "a name that phones can reach is kept": ("party.local:81", "", "http://party.local:81"),
    "the public address wins": ("localhost", "https://play.example", "https://play.example"),
}


@pytest.mark.usefixtures("_network", "guest")
@pytest.mark.parametrize(("host", "public_url", "origin"), LINKS.values(), ids=LINKS)
def test_the_invite_link_works_on_another_phone(client, settings, host, public_url, origin):
    settings.PUBLIC_URL = public_url
    room = f"/r/{open_room().code}"
    assert told_to_the_table(client.get(room, headers={"Host": host}))["invite"] == origin + room


def test_each_room_has_its_own_qr(client):
    one, other = (client.get(f"/r/{open_room().code}/qr.svg") for _room in range(2))
    assert one["Content-Type"] == "image/svg+xml"
    assert one.content != other.content
