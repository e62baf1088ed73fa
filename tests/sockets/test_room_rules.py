"""The house rules that a room keeps for its game: the time limit, shuffled seats, elimination."""

import json
from datetime import timedelta

from game.engines.replay import replay
from tests.support.client import play_match, seated_table, start
from tests.support.positions import made_after, query, set_position

MINUTE = 60_000


def leave_a_moment(socket):
    """Use up nearly all of a one-minute limit, while the room is paused."""
    server, played = socket.guest.server, timedelta(seconds=59.9)
    stored = played if "DATABASE_URL" in server.env else played // timedelta(microseconds=1)
    socket.do("pause")
    query(server, "UPDATE game_room SET time_played = %s WHERE code = %s", stored, socket.code)
    socket.do("resume")


def test_a_match_with_no_limit_shows_no_clock(server):
    ada, _bo = start(seated_table(server))
    assert (ada.state["ends_at"], ada.state["time_left"]) == (None, None)


def test_the_match_clock_stands_still_in_a_pause(server):
    ada, bo = start(seated_table(server, rules={"time_limit": 5}))
    assert 4 * MINUTE < ada.state["ends_at"] - ada.state["now"] <= 5 * MINUTE
    bo.do("pause")
    left = ada.until(lambda: ada.state["time_left"])
    paused_until = ada.state["now"]
    assert (ada.state["ends_at"], 4 * MINUTE < left < 5 * MINUTE) == (None, True)
    ada.do("resume")
    assert ada.state["time_left"] is None
    assert paused_until <= ada.state["ends_at"] - left <= ada.state["now"] + 1


def test_time_ends_the_match_its_record_replays_and_a_rematch_gets_the_full_time(server):
    ada, bo = table = start(seated_table(server, rules={"time_limit": 1}))
    first = ada.state["match"]
    leave_a_moment(ada)
    ada.until(lambda: ada.view["winners"])
    assert made_after(ada, 0) == [("time", "timeout")]
    assert (ada.room["status"], ada.view["time_up"]) == ("finished", True)
    assert (ada.state["ends_at"], ada.state["time_left"]) == (None, None)

    record = ada.guest.get(f"/api/v1/matches/{first}/record").json()
    position = replay(json.dumps(record).encode())["position"]
    assert (position["winners"], position["scores"]) == (ada.view["winners"], ada.view["scores"])

    for socket in table:
        socket.do("next")
    bo.until(lambda: bo.state["match"] != first)
    assert bo.state["ends_at"] - bo.state["now"] > MINUTE / 2


def test_time_runs_out_between_rounds_too(server):
    ada, _bo = table = start(seated_table(server, rules={"time_limit": 1}))
    set_position(table, hands=["R1", "G4"], discard="R5", scores=[0, 30])
    ada.move("play R1")
    leave_a_moment(ada)
    assert ada.until(lambda: ada.view["winners"]) == [1]
    assert [event["type"] for event in ada.state["events"]] == ["time_up", "match_over"]


def test_shuffled_seats_keep_each_person_with_their_name_hand_and_role(server):
    ada, *_others = table = seated_table(server, 5, rules={"shuffle_seats": True})
    names, orders = table[-1].names, set()
    for _match in range(4):
        ada.do("start")
        for socket in table:
            socket.do("sync")
        assert [ada.names[socket.seat] for socket in table] == names
        assert all(socket.room["host"] == ada.seat for socket in table)
        assert all(socket.state["legal"] for socket in table if socket.seat == ada.state["turn"])
        orders.add(tuple(ada.names))
        ada.do("end_match")
    assert len(orders) > 1


def test_the_record_and_the_wins_follow_shuffled_seats(server):
    rules = {"shuffle_seats": True, "hand_size": 1, "target": 0}
    ada, *_others = table = start(seated_table(server, 4, rules=rules))
    play_match(table)
    first, winner = ada.state["match"], ada.names[ada.view["winners"][0]]
    assert ada.guest.get(f"/api/v1/matches/{first}/record").json()["players"] == ada.names
    for socket in table:
        socket.do("next")
    ada.until(lambda: ada.state["match"] != first)
    assert [seat["name"] for seat in ada.room["seats"] if seat["wins"]] == [winner]


def test_partners_are_not_named_until_the_seats_have_been_shuffled(server):
    table = seated_table(server, 4, rules={"shuffle_seats": True, "partners": True})
    assert table[-1].room["teams"] == []
    assert start(table)[-1].room["teams"] == [[0, 2], [1, 3]]


def test_the_next_deal_does_not_wait_for_someone_who_is_eliminated(server):
    ada, bo, cy = table = start(seated_table(server, 3, rules={"elimination": True}))
    set_position(table, hands=["R1", "G4", "W"], discard="R5")
    ended = ada.move("play R1")["version"]
    ada.do("next")
    bo.do("next")
    cy.reach(ended + 1)
    assert (cy.view["round"], cy.view["eliminated"], cy.view["hand"]) == (2, [2], [])
    assert cy.try_move("draw")["message"] == "You are out of this round."


def test_a_timeout_plays_a_card_where_drawing_is_not_allowed(server):
    ada, _bo = table = start(seated_table(server, turn_seconds=2, rules={"must_play": True}))
    before = set_position(table, hands=["R1 G2 G3", "B1 B2"], draw="Y1 Y2", discard="R5")
    ada.reach(before + 1)
    assert made_after(ada, before)[0] == ("play R1", "timeout")
