"""What a room does by itself."""

import pytest

from tests.support.client import seated_table, start
from tests.support.positions import made_after, set_position

DRAW = "Y1 Y2 Y3 Y4 Y6 Y7 Y8 Y9"
HANDS = ["G1 G2 G3", "B1 B2 B3"]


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


def test_a_move_gives_the_next_seat_its_whole_time_and_no_more(server):
    ada, _bo = table = start(seated_table(server, turn_seconds=2))
    set_position(table, hands=["R1 R2 R3", "B1 B2 B3"], draw=DRAW, discard="R5")
    before = ada.move("play R1")["version"]
    deadline = ada.state["deadline"]
    ada.reach(before + 1)
    assert made_after(ada, before)[0] == ("draw", "timeout")
    assert ada.state["now"] >= deadline


def test_a_timed_room_counts_down_to_a_rematch_from_the_first_request(server):
    ada, bo = table = start(seated_table(server, turn_seconds=60, rules={"target": 0}))
    set_position(table, hands=["R1", "G4"], discard="R5")
    ada.move("play R1")
    assert ada.state["deadline"] is None
    bo.do("sync")
    asked_after = bo.state["now"]
    bo.do("next")
    assert asked_after + 30_000 <= bo.state["deadline"] <= bo.state["now"] + 30_000


def test_when_time_runs_out_a_pending_penalty_is_taken(server):
    ada, _bo = table = start(seated_table(server, turn_seconds=2))
    set_position(table, hands=["W4 G2 G3", "B1 B2 B3"], draw=DRAW, discard="R5")
    before = ada.move("play W4 green")["version"]
    ada.reach(before + 1)
    assert made_after(ada, before)[0] == ("draw", "timeout")
    assert (ada.view["hand_sizes"], ada.view["turn"]) == ([2, 7], 0)


def test_when_time_runs_out_on_an_opening_wild_a_color_is_named(server):
    ada, _bo = table = start(seated_table(server, turn_seconds=2))
    before = set_position(table, hands=HANDS, draw=f"W {DRAW}", dealer=1)
    assert ada.view["color"] is None
    ada.until(lambda: ada.view["color"])
    assert made_after(ada, before)[0] == (f"color {ada.view['color']}", "timeout")


def test_a_pause_stops_moves_and_the_clock_goes_on_from_where_it_froze(server):
    ada, bo = table = start(seated_table(server, turn_seconds=60))
    before = set_position(table, hands=HANDS, draw=DRAW, discard="R5")
    bo.do("pause")
    frozen = ada.until(lambda: ada.state["frozen"])
    assert (ada.room["paused_by"], ada.state["deadline"], ada.state["legal"]) == ("Bo", None, [])
    assert "paused" in ada.refusal("move", version=before, move="draw")
    paused_until = ada.state["now"]
    ada.do("resume")
    assert (ada.room["paused_by"], ada.state["frozen"], ada.version) == (None, None, before)
    assert paused_until <= ada.state["deadline"] - frozen <= ada.state["now"] + 1
    ada.move("draw")


def test_in_a_public_room_only_the_host_pauses_but_any_seat_resumes(server):
    ada, bo = start(seated_table(server, public=True))
    assert (ada.room["can_pause"], bo.room["can_pause"]) == (True, False)
    assert "host" in bo.refusal("pause")
    ada.do("pause")
    assert "watching" in ada.guest.join(ada.code, "?watch=1").refusal("resume")
    bo.do("resume")
    assert bo.room["paused_by"] is None
