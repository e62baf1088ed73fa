"""The site's icons, its manifest, and what chat apps show for its links."""

import pytest
from django.contrib.sessions.models import Session
from django.contrib.staticfiles import finders
from PIL import Image

from game.avatars import AVATARS, BOT_AVATAR
from game.engines.catalog import GAMES
from game.models import Member
from lobby.models import Player
from tests.pages.helpers import Page, open_room
from tests.support import ROOT


def picture_at(address):
    with Image.open(finders.find(address.partition("/static/")[2])) as picture:
        return picture


def preview_of(response):
    tags = [attrs for tag, attrs in Page(response).elements if tag == "meta"]
    return {tag.get("property") or tag.get("name"): tag.get("content") for tag in tags}


def test_the_manifest_has_the_sites_name_and_icons_of_the_sizes_it_states(client, settings):
    settings.SITE_NAME = "Friday Cards"
    app = client.get("/manifest.webmanifest", headers={"Accept-Language": "zh-CN"}).json()
    assert (app["name"], app["lang"], app["start_url"]) == ("Friday Cards", "zh-hans", "/")
    assert {icon["purpose"] for icon in app["icons"]} == {"any", "maskable"}
    for icon in app["icons"]:
        assert "{}x{}".format(*picture_at(icon["src"]).size) == icon["sizes"]


def test_the_usual_address_leads_to_a_real_favicon(client):
    assert picture_at(client.get("/favicon.ico").url).format == "ICO"


def test_the_home_pages_preview_uses_the_public_address(client, settings):
    settings.PUBLIC_URL = "https://cards.example"
    preview = preview_of(client.get("/"))
    assert (preview["og:title"], preview["og:url"]) == ("Game Night", "https://cards.example/")
    assert preview["og:image"].startswith("https://cards.example/static/")
    assert picture_at(preview["og:image"]).size == (1200, 630)


@pytest.mark.parametrize("host", ["Bo", "小美", '"><b>Tom & Jo'])
def test_an_invites_preview_names_the_host_and_the_game(client, host):
    room = open_room(host)
    preview = preview_of(client.get(f"/r/{room.code}"))
    assert preview["og:title"] == preview["twitter:title"] == f"{host} invites you to play UNO"
    assert preview["og:url"] == f"http://testserver/r/{room.code}"
    assert preview["og:image"] == preview["twitter:image"]
    assert picture_at(preview["og:image"]).size == (1200, 630)


def test_a_crawler_becomes_no_guest_and_takes_no_seat(client):
    room = open_room("Bo")
    for fetch in (client.get, client.head):
        assert fetch(f"/r/{room.code}", headers={"User-Agent": "Twitterbot/1.0"}).status_code == 200
    assert (Player.objects.count(), room.seats.count(), Session.objects.count()) == (1, 1, 0)
    assert not Member.objects.exclude(player=room.host).exists()


@pytest.mark.parametrize("slug", GAMES)
def test_a_game_with_art_has_a_preview_of_it(slug):
    has_art = bool(finders.find(f"img/games/{slug}.svg"))
    assert bool(finders.find(f"img/previews/{slug}.jpg")) == has_art, "Run scripts.icons."


def test_every_avatar_is_drawn():
    sheet = (ROOT / "static/css/avatars.css").read_text()
    for name in [*AVATARS, BOT_AVATAR]:
        assert f'[data-avatar="{name}"]' in sheet
        assert finders.find(f"img/avatars/{name}.svg")
