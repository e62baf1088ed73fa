"""Avatars, teams and reactions, as the others at the table get them."""

import pytest

from game.avatars import AVATARS
from tests.support.client import Guest, seated_table

pytestmark = pytest.mark.usefixtures("no_traceback")


def test_everyone_has_an_avatar_and_a_pick_reaches_the_table_and_later_rooms(server):
    ada, bo = seated_table(server)
    cy = Guest(server, "Cy").join(ada.code, "?watch=1")
    ada.do("add_bot", level="random")
    *people, bot = [one["avatar"] for one in (*ada.room["watchers"], *ada.room["seats"])]
    assert (len(set(people) & set(AVATARS)), bot) == (3, "bot")
    assert cy.room["you"]["avatar"] == people[0]

    pick = next(one for one in AVATARS if one not in people)
    bo.do("set_avatar", avatar=pick)
    bo.do("chat", text="look")
    assert ada.until(lambda: ada.of_type("chat"))[0]["avatar"] == pick
    assert ada.room["seats"][1]["avatar"] == pick
    assert bo.guest.join(bo.guest.create_room()).room["you"]["avatar"] == pick
    assert bo.ask("set_avatar", avatar="bot")["code"] == "bad_message"


def test_partners_are_known_before_the_deal(server):
    ada, _bo = seated_table(server)
    assert ada.room["teams"] == []
    ada.do("change_game", game="uno", rules={"partners": True})
    for teams in ([[0], [1]], [[0, 2], [1]], [[0, 2], [1, 3]], [[0, 3], [1, 4], [2]]):
        assert ada.room["teams"] == teams
        ada.do("add_bot", level="random")


def test_a_reaction_reaches_those_who_are_here_once_and_nobody_later(server):
    ada, bo = seated_table(server)
    cy = Guest(server, "Cy").join(ada.code, "?watch=1")
    bo.do("react", reaction="laugh")
    cy.do("react", reaction="clap")
    late = ada.guest.join(ada.code)
    for socket in (ada, bo, cy, late):
        socket.do("sync")
    assert ada.of_type("reaction") == bo.of_type("reaction") == cy.of_type("reaction")
    assert ada.of_type("reaction") == [
        {"type": "reaction", "reaction": "laugh", "name": "Bo", "seat": 1},
        {"type": "reaction", "reaction": "clap", "name": "Cy", "seat": None},
    ]
    assert {frame["type"] for frame in late.frames} == {"room", "ack"}


def test_neither_a_muted_player_nor_an_unknown_reaction_gets_through(server):
    ada, bo = seated_table(server)
    ada.do("mute", player=bo.guest.id)
    assert bo.refusal("react", reaction="angry") == "The host has muted you."
    assert ada.ask("react", reaction="<b>")["code"] == "bad_message"
    assert ada.of_type("reaction") == []
