"""A page is sent the names and the words of its own scripts, and of no others."""

import json
import re

import pytest

from game.services.rooms import RoomSettings, create_room
from tests.pages.helpers import Page
from tests.support.pages import import_map

# A string that only that folder's scripts have.
WORDS = {"uno": "Choose a color", "skipbo": "Stock cleared", "hot-seat": "Show my cards"}


@pytest.mark.parametrize("game", ["uno", "skipbo"])
def test_a_table_carries_nothing_of_another_game_or_page(client, guest, game):
    room = create_room(guest, RoomSettings(game))
    page = client.get(f"/r/{room.code}", headers={"Accept-Language": "zh-hans"})
    modules = import_map(page.text)
    assert {name.split("/")[0] for name in modules} == {"", "lit-html", "lobby", "site", game}
    assert {f"{game}/board.js", "site/synth.js"} <= modules.keys()
    assert f"{game}/guide.js" not in modules

    (address,) = [src for src in Page(page).values_of("src") if "catalog.js" in src]
    script = client.get(address).text
    catalog = json.loads(re.search(r"newcatalog = (\{.*?\n *\});", script, re.DOTALL)[1])
    assert [folder for folder, words in WORDS.items() if words in catalog] == [game]
    assert "%(count)s win tonight" in catalog


@pytest.mark.parametrize("entry", ["", "../../manage.py", "site/main.js\0", "${page.game}/x.js"])
def test_a_catalog_for_no_known_module_is_empty(client, entry):
    answer = client.get("/i18n/catalog.js", {"entry": entry}, headers={"Accept-Language": "zh"})
    assert (answer.status_code, "newcatalog" in answer.text) == (200, False)
