"""What a room does by itself."""

import pytest

from tests.support.client import seated_table, start
from tests.support.positions import query, set_position
from tests.support.server import Server

DRAW = "Y1 Y2 Y3 Y4 Y6 Y7 Y8 Y9"
HANDS = ["G1 G2 G3", "B1 B2 B3"]


@pytest.fixture(scope="module")
def impatient(new_storage):
    with Server(new_storage(), RATE_LIMITS="off", RECONNECT_GRACE_SECONDS=0.2) as server:
        yield server


def made_after(socket, version):
    """The stored moves that follow `version`, with who made them."""
    sql = "SELECT move, source FROM game_move WHERE match_id = %s AND number > %s ORDER BY number"
    return query(socket.guest.server, sql, socket.state["match"], version)


TIMEOUTS = {
    "an unplayable draw ends the turn": (DRAW, ["draw"]),
    "a playable draw is kept": ("R9 " + DRAW, ["draw", "pass"]),
}


@pytest.mark.parametrize(("draw", "moves"), TIMEOUTS.values(), ids=TIMEOUTS)
def test_when_time_runs_out_the_room_draws_and_passes(server, draw, moves):
    ada, _bo = table = start(seated_table(server, turn_seconds=2))
    before = set_position(table, hands=HANDS, draw=draw, discard="R5")
    assert ada.state["deadline"] - ada.state["now"] <= 2000
    ada.until(lambda: ada.view["turn"] == 1)
    assert made_after(ada, before)[: len(moves)] == [(move, "timeout") for move in moves]
    events = [event for state in ada.of_type("state") for event in state["events"]]
    assert events.count({"type": "timed_out", "seat": 0}) == 1


def test_a_bot_covers_an_absent_seat_until_its_person_is_back(impatient):
    ada, bo = table = start(seated_table(impatient))
    before = set_position(table, hands=HANDS, draw=DRAW, discard="R5", turn=1)
    bo.close()
    ada.reach(before + 1)
    back = bo.guest.join(bo.code)
    back.reach(ada.move("draw")["version"])
    back.move("draw")
    assert [source for _move, source in made_after(ada, before)] == ["bot", "person", "person"]


def test_someone_present_becomes_host_when_the_host_stays_away(impatient):
    ada, bo = seated_table(impatient)
    ada.close()
    bo.until(lambda: bo.room["host"] == bo.seat)
    bo.do("add_bot", level="random")


def test_a_bot_plays_on_for_someone_who_leaves_a_match(server):
    ada, bo = table = start(seated_table(server))
    before = set_position(table, hands=HANDS, draw=DRAW, discard="R5", turn=1)
    bo.do("leave")
    ada.reach(before + 1)
    assert made_after(ada, before) == [("draw", "bot")]
    assert (ada.room["seats"][1]["bot"], bo.seat, bo.view["hand"]) == (True, None, [])
    assert bo.try_move("draw")["code"] == "not_allowed"
    assert bo.guest.join(bo.code).seat == 1


def test_a_timed_room_counts_down_to_a_rematch_from_the_first_request(server):
    ada, bo = table = start(seated_table(server, turn_seconds=60, rules={"target": 0}))
    set_position(table, hands=["R1", "G4"], discard="R5")
    ada.move("play R1")
    assert ada.state["deadline"] is None
    bo.do("sync")
    asked_after = bo.state["now"]
    bo.do("next")
    assert asked_after + 30_000 <= bo.state["deadline"] <= bo.state["now"] + 30_000
