"""Coming to an arena and going, and what else its socket is good for."""

import pytest

from tests.support import wait_until
from tests.support.arena_players import (
    LOBBY,
    cast,
    close_arenas,
    enter,
    figure,
    see,
    see_player,
    steer,
    update,
)
from tests.support.client import Guest, join_tv, seated_table
from tests.support.positions import moment, query

pytestmark = pytest.mark.usefixtures("no_traceback", "tidy")


def test_the_thirteenth_player_watches_until_a_seat_is_free(server):
    guests = [Guest(server, f"P{number}") for number in range(13)]
    code = guests[0].create_room("arena")
    *twelve, last = (guest.join(code, "?class=demon") for guest in guests)
    assert (last.seat, last.room["you"]["queued"]) == (None, 1)
    steer(last, x=1)
    assert "watching" in last.refusal("respawn")
    assert "watching" in last.refusal("next")
    assert [one["id"] for one in see(last)["players"]] == [one.guest.id for one in twelve]

    twelve[3].do("leave")
    assert see_player(last, hero="demon")["seq"] == 0
    view = see(last)
    assert (len(view["players"]), figure(view, twelve[3]), figure(view, last)["seq"]) == (12, {}, 0)


def test_a_class_comes_from_the_address_and_changes_with_sit(server):
    (ada,) = enter(server, LOBBY, hero="mage")
    bo = Guest(server, "Bo").join(ada.code, "?class=wizard")
    see_player(ada, bo)
    assert cast(see(ada)) == [("Ada", "mage"), ("Bo", "knight")]
    bo.do("sit", **{"class": "archer"})
    see_player(ada, bo, hero="archer")


def test_rule_22_input_is_cleared_when_a_players_last_socket_drops(server):
    ada, bo = enter(server, LOBBY, server)
    second, onlooker = ada.guest.join(ada.code), ada.guest.join(ada.code, "?watch=1")
    steer(onlooker, block=True)
    onlooker.do("ping")
    see_player(bo, ada, seq=steer(second, x=0.02), moving=True)
    second.close()
    see_player(bo, seq=steer(bo))
    assert figure(see(bo), ada)["moving"]
    ada.close()
    see_player(bo, ada, moving=False)
    assert not any(figure(seen.view, ada)["blocking"] for seen in bo.snapshots)


def test_rule_22_a_seat_is_held_for_15_s_and_an_empty_room_runs_on_for_60(server):
    ada, bo = enter(server, LOBBY, server)
    watcher = Guest(server, "Cy").join(ada.code, "?watch=1")
    bo.close()
    ada.until(lambda: not ada.room["seats"][1]["connected"])
    assert 10_000 < ada.room["seats"][1]["away_until"] - ada.room["now"] <= 15_000
    assert figure(see(ada), bo)
    update(ada, "game_seat", "away_since", moment(server, seconds=14.9))
    ada.do("chat", text="Bo?")  # Any change makes the server read the room again.
    see(ada, lambda view: not figure(view, bo))

    ada.do("leave")
    emptied = see(watcher, lambda view: not view["players"])
    assert see(watcher)["tick"] == emptied["tick"] + 1
    update(ada, "game_room", "vacant_since", moment(server, seconds=59.9))
    watcher.send("chat", text="Anyone?")
    assert (watcher.close_code(), ada.close_code()) == (4404, 4404)
    theirs = "SELECT 1 FROM game_connection WHERE player_id = %s"
    wait_until(lambda: not query(server, theirs, watcher.guest.id), "the watcher to be forgotten")


def test_a_seat_that_is_held_for_someone_who_is_here_already_is_played(server):
    close_arenas(server)
    ada, bo = enter(server, LOBBY, server, hero="mage", public=True)
    ada.do("leave")
    see(bo, lambda view: not figure(view, ada))
    assert ada.guest.post("/api/v1/arenas", {}).json()["code"] == ada.code
    see_player(bo, ada, hero="mage")


def test_chat_and_the_hosts_tools_work_and_card_requests_are_refused(server):
    ada, bo = enter(server, LOBBY, server)
    tv = join_tv(server, ada.code)
    bo.do("start")
    bo.do("chat", text="gg")
    bo.do("react", reaction="clap")
    ada.until(lambda: ada.of_type("chat") and ada.of_type("reaction"))
    for kind in ("add_bot", "pause", "deal", "end_match", "take_back"):
        assert "card games" in ada.refusal(kind)
    assert "card games" in ada.refusal("move", version=0, move="draw")
    assert "match is over" in ada.refusal("next")
    assert "fallen" in ada.refusal("respawn")
    ada.do("remove", player=bo.guest.id)
    assert bo.close_code() == 4410
    assert see(ada, lambda view: not figure(view, bo))["phase"] == "lobby"
    tv.until(lambda: tv.names == ["Ada"])


def test_a_card_table_refuses_what_is_for_an_arena(server):
    (ada,) = seated_table(server, 1)
    assert ada.refusal("respawn") == ada.refusal("input", x=1, z=0) == "That is only for an arena."


def test_new_rules_start_the_arena_afresh(server):
    ada, bo = enter(server, LOBBY, server, hero="mage")
    ada.do("change_game", game="arena", rules={"min_players": 2, "target_score": 30})
    view = see(bo, lambda view: view["options"]["target_score"] == 30)
    assert (view["tick"], view["phase"]) == (1, "countdown")
    assert cast(view) == [("Ada", "mage"), ("Bo", "knight")]
    assert bo.of_type("restarted") == [{"type": "restarted", "new_rules": True}]
    bo.until(lambda: bo.room["status"] == "playing")


def test_a_change_between_cards_and_the_arena_has_everyone_connect_again(server):
    sockets = enter(server, LOBBY, server)
    for game in ("uno", "arena"):
        sockets[0].do("change_game", game=game)
        assert [(one.close_code(), one.room["game"]) for one in sockets] == [(4205, game)] * 2
        sockets = [one.guest.join(one.code, "?class=archer") for one in sockets]
        assert [one.seat for one in sockets] == [0, 1]
    see_player(*sockets, hero="archer")
    assert not sockets[0].of_type("restarted")
