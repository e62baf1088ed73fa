import pytest

from tests.support.client import Guest, Socket, seated_table, start
from tests.support.positions import query


def names(socket):
    return [seat["name"] for seat in socket.room["seats"]]


def test_connecting_takes_the_next_free_seat_and_tells_the_others(server):
    ada, bo = seated_table(server)
    ada.until(lambda: names(ada) == ["Ada", "Bo"])
    assert (ada.seat, bo.seat, bo.room["host"], bo.room["status"]) == (0, 1, 0, "waiting")
    assert [(seat["bot"], seat["connected"]) for seat in bo.room["seats"]] == [(False, True)] * 2


def test_a_code_is_read_in_any_letter_case(server):
    host = Guest(server)
    code = host.create_room()
    assert host.join(code.lower()).room["code"] == code


def test_a_player_is_connected_while_any_of_their_sockets_is(server):
    ada, bo = seated_table(server)
    second = bo.guest.join(bo.code)
    assert second.seat == 1
    bo.close()
    second.do("chat", text="still here")
    ada.until(lambda: ada.of_type("chat"))
    assert ada.room["seats"][1]["connected"]
    second.close()
    ada.until(lambda: not ada.room["seats"][1]["connected"])


def test_coming_back_gives_the_same_seat_and_hand(server):
    _ada, bo = start(seated_table(server))
    bo.close()
    back = bo.guest.join(bo.code)
    back.reach(0)
    assert (back.seat, back.view["hand"], back.state["events"]) == (1, bo.view["hand"], [])


def test_whoever_finds_the_room_full_or_playing_watches(server):
    ada, _bo = seated_table(server, seats=2)
    assert Guest(server, "Cy").join(ada.code).seat is None
    playing, _bo = start(seated_table(server))
    late = Guest(server, "Di").join(playing.code)
    late.reach(0)
    assert (late.seat, late.view["hand"], late.state["legal"]) == (None, [], [])
    assert late.try_move("draw")["code"] == "not_allowed"


def test_a_watching_socket_has_no_seat_even_for_a_seated_player(server):
    ada, _bo = start(seated_table(server))
    screen = ada.guest.join(ada.code, "?watch=1")
    screen.reach(0)
    assert (screen.seat, screen.view["hand"]) == (None, [])


def test_a_watcher_can_sit_leave_and_sit_again_and_has_one_seat(server):
    (ada,) = seated_table(server, people=1)
    bo = Guest(server, "Bo").join(ada.code, "?watch=1")
    for kind, seat in (("sit", 1), ("sit", 1), ("leave", None), ("sit", 1)):
        bo.do(kind)
        assert bo.seat == seat
    assert names(bo) == ["Ada", "Bo"]
    assert bo.room["seats"][1]["connected"]


def test_a_room_without_watchers_turns_away_whoever_gets_no_seat(server):
    ada, _bo = start(seated_table(server, watchers=False))
    stranger = Guest(server, "Cy").open(ada.code)
    assert (stranger.close_code(), stranger.frames) == (4403, [])


@pytest.mark.parametrize("code", ["AAAAAA", "nonsense", "%00%ff"])
def test_an_unknown_room_closes_the_socket(server, code):
    assert Guest(server).open(code).close_code() == 4404


def test_a_socket_without_a_token_is_closed_before_it_hears_anything(server):
    code = Guest(server).create_room()
    socket = Socket(f"ws://127.0.0.1:{server.port}/ws/v1/rooms/{code}", {})
    assert (socket.close_code(), socket.frames) == (4401, [])


def test_two_people_of_one_name_can_be_told_apart(server):
    (ada,) = seated_table(server, people=1)
    assert names(Guest(server, "ada").join(ada.code)) == ["Ada", "ada 2"]


HOST_ONLY = [("add_bot", {"level": "random"}), ("remove_bot", {"seat": 2}), ("start", {})]


@pytest.mark.parametrize(("kind", "fields"), HOST_ONLY)
def test_only_the_host_sets_the_table(server, kind, fields):
    ada, bo = seated_table(server)
    ada.do("add_bot", level="normal")
    assert bo.ask(kind, **fields)["code"] == "not_allowed"
    ada.do(kind, **fields)


def test_start_says_why_not_until_the_table_can_play(server):
    (ada,) = seated_table(server, people=1, rules={"partners": True})
    for _bot in range(3):
        assert ada.ask("start")["message"] == ada.room["cannot_start"]
        ada.do("add_bot", level="random")
    assert ada.room["cannot_start"] is None
    ada.do("start")
    assert (ada.room["status"], ada.version) == ("playing", 0)
    assert ada.ask("start")["code"] == "not_allowed"


def test_chat_reaches_everyone_and_waits_for_those_who_come_later(server):
    ada, bo = seated_table(server)
    ada.do("chat", text="<b>你好</b>")
    (heard,) = bo.until(lambda: bo.of_type("chat"))
    late = Guest(server, "Cy").join(ada.code, "?watch=1")
    (kept,) = late.until(lambda: late.of_type("chat"))
    assert (heard["name"], heard["text"], heard["past"]) == ("Ada", "<b>你好</b>", False)
    assert kept == heard | {"past": True}


def test_leaving_a_seat_is_no_way_to_watch_where_there_are_no_watchers(server):
    _ada, bo = seated_table(server, watchers=False)
    bo.do("leave")
    assert bo.close_code() == 4403


def test_a_deleted_player_is_turned_out_and_the_room_goes_on(server):
    (ada,) = seated_table(server, people=1)
    watcher = Guest(server, "Cy").join(ada.code, "?watch=1")
    bo = Guest(server, "Bo").join(ada.code)
    for table in ("game_connection", "game_member"):
        query(server, f"DELETE FROM {table} WHERE player_id = %s", watcher.guest.id)
    ada.do("start")
    bo.reach(0)
    assert watcher.close_code() == 4401


def test_the_rules_come_in_a_players_words(server):
    (ada,) = seated_table(server, people=1, rules={"target": 0, "jump_in": True})
    changed = {rule["label"]: rule["value"] for rule in ada.room["rule_list"] if rule["changed"]}
    assert changed == {"Jump-in": "On", "Target score": "One round"}
