import json

import pytest

from tests.support.client import choose, play_match, play_round, seated_table, start
from tests.support.positions import query, set_position
from tests.support.server import run_command

DRAW = "Y1 Y2 Y3 Y4 Y6 Y7 Y8 Y9"


@pytest.fixture
def table(server):
    sockets = start(seated_table(server, rules={"target": 0}))
    set_position(sockets, hands=["R1 R2", "R3 G4 G5"], draw=DRAW, discard="R5")
    return sockets


def test_a_move_is_acknowledged_with_its_version_and_shown_to_all(table):
    ada, bo = table
    before = ada.version
    assert ada.move("play R1 uno")["version"] == before + 1
    bo.reach(before + 1)
    assert (bo.view["top"], bo.view["hand_sizes"]) == ("R1", [1, 3])
    assert bo.state["legal"] == ["draw", "play R3"]
    assert bo.state["events"][0]["card"] == "R1"


REFUSALS = {
    "out of turn": (1, "play R3", 0, "illegal_move"),
    "a card that is not held": (0, "play R9", 0, "illegal_move"),
    "no move at all": (0, "flip the table", 0, "illegal_move"),
    "an old version": (0, "play R1", -1, "stale"),
    "a version yet to come": (0, "play R1", 1, "stale"),
}


@pytest.mark.parametrize(("seat", "move", "ahead", "code"), REFUSALS.values(), ids=REFUSALS)
def test_a_refused_move_changes_nothing(table, seat, move, ahead, code):
    socket = table[seat]
    before = socket.state
    assert socket.try_move(move, version=socket.version + ahead)["code"] == code
    socket.do("sync")
    assert (socket.version, socket.view) == (before["version"], before["view"])


def test_a_move_sent_again_gets_the_same_ack_even_on_a_new_socket(table):
    ada, bo = table
    sent = {"id": "tap\0", "version": ada.version}
    ack = ada.move("play R1 uno", **sent)
    bo.reach(ack["version"])
    bo.move("play R3")
    again = ada.guest.join(ada.code)
    assert again.ask("move", move="play R1 uno", **sent) == ack
    assert again.version == ack["version"] + 1


def test_an_id_cannot_be_used_for_another_move(table):
    ada, bo = table
    bo.reach(ada.move("play R1 uno", id="mine")["version"])
    ada.reach(bo.move("play R3", id="mine")["version"])
    assert ada.try_move("play R2", id="mine")["code"] == "bad_message"
    ada.move("play R2")


def test_the_winning_move_can_be_sent_again_after_the_rematch(table):
    ada, bo = table
    set_position(table, hands=["R1", "G4"], draw=DRAW, discard="R5")
    sent = {"id": "last", "version": ada.version}
    ack = ada.move("play R1", **sent)
    bo.do("next")
    ada.do("next")
    ada.until(lambda: ada.version == 0)
    assert ada.ask("move", move="play R1", **sent) == ack


def test_a_move_that_names_its_match_never_lands_in_another(table):
    ada, _bo = table
    sent = {"id": "tap", "version": ada.version, "match": ada.state["match"]}
    ack = ada.move("draw", **sent)
    ada.do("end_match")
    ada.do("start")
    table[1].until(lambda: table[1].state["match"] != sent["match"])
    assert set_position(table, hands=["R1 R2", "R3"], draw=DRAW, discard="R5") == sent["version"]
    assert ada.ask("move", move="draw", **sent) == ack
    assert ada.ask("move", move="draw", **sent | {"id": "never arrived"})["code"] == "stale"
    assert ada.version == sent["version"]


def test_the_winning_move_can_be_sent_again_once_the_room_is_waiting_again(table):
    ada, _bo = table
    sent = {"id": "last", "version": set_position(table, hands=["R1", "G4"], discard="R5")}
    ack = ada.move("play R1", **sent)
    ada.do("add_bot", level="random")
    assert ada.room["status"] == "waiting"
    assert ada.ask("move", move="play R1", **sent) == ack
    assert ada.ask("move", move="no move at all", **sent)["code"] == "bad_message"


def test_a_saved_move_gets_only_its_ack_even_if_the_room_cannot_be_read_back(server, table):
    ada, _bo = table
    set_position(table, hands=["R1", "G4"], discard="R5")
    query(server, "ALTER TABLE game_chatline RENAME TO out_of_reach")
    try:
        assert ada.try_move("play R1")["type"] == "ack"
        ada.do("ping")
    finally:
        query(server, "ALTER TABLE out_of_reach RENAME TO game_chatline")
    ada.until(lambda: ada.view["winners"] == [0])


def test_a_call_adds_a_version_but_makes_no_move_stale(table):
    ada, bo = table
    played = ada.move("play R1")["version"]
    assert ada.move("uno", version=0)["version"] == played + 1
    assert bo.move("play R3", version=played)["version"] == played + 2


def test_the_log_holds_what_this_seat_saw(table):
    ada, bo = table
    ada.move("draw")
    assert ada.do("log")["events"][-1]["cards"] == ["Y1"]
    assert "cards" not in bo.do("log")["events"][-1]


def test_the_next_round_waits_for_everyone_who_is_connected(server):
    ada, bo, cy = table = start(seated_table(server, people=3))
    assert ada.ask("next")["code"] == "not_allowed"
    set_position(table, hands=["R1", "G4", "G5"], draw=DRAW, discard="R5")
    over = ada.move("play R1")["version"]
    ada.do("next")
    bo.do("next")
    bo.do("sync")
    assert (bo.version, [seat["ready"] for seat in bo.room["seats"]]) == (over, [True, True, False])
    cy.close()
    bo.reach(over + 1)
    assert (bo.view["scores"], bo.view["round"], bo.view["round_winner"]) == ([9, 0, 0], 2, None)
    assert not any(seat["ready"] for seat in bo.room["seats"])


def test_a_rematch_is_a_new_match_counted_afresh(server):
    ada, bo = table = start(seated_table(server, rules={"target": 0}))
    play_round(table)
    first, (winner,) = ada.state["match"], ada.view["winners"]
    assert (ada.room["status"], ada.room["seats"][winner]["wins"]) == ("finished", 1)
    ada.do("next")
    bo.do("next")
    ada.until(lambda: ada.state["match"] != first)
    assert (ada.version, ada.room["status"], ada.view["scores"]) == (0, "playing", [0, 0])


def test_a_played_match_replays_from_its_record(server, tmp_path):
    rules = {"target": 120, "stacking": "any", "seven_swap": True, "hand_size": 4}
    table = start(seated_table(server, people=3, rules=rules))
    ada = table[0]
    address = f"/api/v1/matches/{ada.state['match']}/record"
    assert ada.guest.get(address).status_code == 409
    play_match(table)
    record = tmp_path / "match.json"
    record.write_bytes(ada.guest.get(address).content)
    position = json.loads(run_command("replay", record).stdout)["position"]
    assert (position["winners"], position["scores"]) == (ada.view["winners"], ada.view["scores"])
    assert len(json.loads(record.read_bytes())["moves"]) == ada.version
    versions = [state["version"] for state in ada.of_type("state")]
    assert versions == list(range(ada.version + 1))


def test_bots_take_their_turns(server):
    (ada,) = seated_table(server, people=1, rules={"target": 0})
    ada.do("add_bot", level="random")
    ada.do("add_bot", level="normal")
    start([ada])
    set_position([ada], hands=["R1 G2 G3", "R3 B4", "R6"], draw=DRAW, discard="R5")
    play_round([ada], choose)
    assert ada.view["winners"] == [2]
