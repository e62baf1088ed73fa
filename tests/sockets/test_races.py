"""Requests that arrive together."""

from datetime import datetime, timedelta

import pytest

from tests.support import wait_until
from tests.support.client import Guest, seated_table, start
from tests.support.positions import made_after, query, set_position

DRAW = "Y1 Y2 Y3 Y4 Y6 Y7 Y8 Y9"


def together(*moves):
    """Send each socket's move before any is answered, and return the answers."""
    for socket, move in moves:
        socket.send("move", version=socket.version, move=move)
    return [socket.next_answer() for socket, _move in moves]


def exposed_table(server):
    """Ada has just played her second last card without a call. It is Bo's turn."""
    table = start(seated_table(server, people=3))
    set_position(table, hands=["R1 R2", "R3 G4 G5", "B1 B2 B3"], draw=DRAW, discard="R5")
    played = table[0].move("play R1")["version"]
    for socket in table:
        socket.reach(played)
    return table


@pytest.mark.parametrize("order", [1, -1], ids=["the call is sent first", "the move is sent first"])
def test_a_call_that_arrives_with_the_next_move_never_costs_that_move(server, order):
    ada, bo, _cy = exposed_table(server)
    before = ada.version
    call, move = together(*[(ada, "uno"), (bo, "play R3")][::order])[::order]
    assert move["type"] == "ack"
    expected = ["uno", "play R3"] if call["type"] == "ack" else ["play R3"]
    assert [made for made, _source in made_after(ada, before)] == expected


@pytest.mark.parametrize(
    "order", [1, -1], ids=["the catch is sent first", "the move is sent first"]
)
def test_a_catch_that_arrives_with_the_next_move_is_whole_or_nothing(server, order):
    ada, bo, cy = exposed_table(server)
    played_at = cy.state["now"]
    wait_until(lambda: cy.do("sync") and cy.state["now"] > played_at + 1000, "the hold to end")
    catch, move = together(*[(cy, "catch 0"), (bo, "play R3")][::order])[::order]
    assert move["type"] == "ack"
    ada.reach(move["version"])
    assert ada.view["hand_sizes"] == [3 if catch["type"] == "ack" else 1, 2, 3]


def test_tapping_catch_nonstop_does_not_beat_a_call_within_the_second(server):
    ada, _bo, cy = exposed_table(server)
    for _tap in range(40):
        cy.send("move", version=cy.version, move="catch 0")
    assert "Too soon" in cy.next_answer()["message"]
    ada.move("uno")
    assert {cy.next_answer()["type"] for _tap in range(39)} == {"error"}
    assert ada.view["hand_sizes"][0] == 1


def test_tapping_catch_nonstop_lands_once_the_second_is_over(server):
    _ada, _bo, cy = exposed_table(server)
    played = cy.version
    while (answer := cy.try_move("catch 0"))["type"] == "error":
        assert answer["code"] == "not_allowed"
    sql = "SELECT made_at FROM game_move WHERE match_id = %s AND number >= %s ORDER BY number"
    rows = query(server, sql, cy.state["match"], played)
    exposed_at, caught_at = (datetime.fromisoformat(str(at)) for (at,) in rows)
    assert caught_at - exposed_at >= timedelta(seconds=1)


@pytest.mark.parametrize("order", [1, -1], ids=["the jump is sent first", "the turn is sent first"])
def test_of_two_who_go_for_the_same_card_exactly_one_gets_in(server, order):
    """A card has one twin, so a jump's only rival is the seat on turn."""
    ada, bo, cy = table = start(seated_table(server, people=3, rules={"jump_in": True}))
    set_position(table, hands=["R7 G2 G3", "R1 B2 B3", "R7 G7 G8"], draw=DRAW, discard="R5")
    before = ada.move("play R7")["version"]
    for socket in table:
        socket.reach(before)
    rivals = [(cy, "play R7"), (bo, "play R1")][::order]
    outcomes = [answer.get("code", "ack") for answer in together(*rivals)]
    assert sorted(outcomes) == ["ack", "stale"]
    assert made_after(ada, before) == [(rivals[outcomes.index("ack")][1], "person")]


@pytest.mark.parametrize("tabs", [1, 2], ids=["on one socket", "from two tabs"])
def test_one_tap_sent_twice_moves_once(server, tabs):
    ada, _bo = table = start(seated_table(server))
    before = set_position(table, hands=["RS RS R1", "B1 B2"], draw=DRAW, discard="R5")
    senders = [ada, ada if tabs == 1 else ada.guest.join(ada.code)]
    for socket in senders:
        socket.send("move", id="tap", version=before, move="play RS")
    ack = {"type": "ack", "id": "tap", "version": before + 1}
    assert [socket.next_answer() for socket in senders] == [ack, ack]
    assert made_after(ada, before) == [("play RS", "person")]


@pytest.mark.parametrize("order", [1, -1], ids=["the start is sent first", "the sit is sent first"])
def test_a_seat_request_at_the_deal_gets_a_hand_or_a_place_in_the_queue(server, order):
    ada, _bo = seated_table(server)
    cy = Guest(server, "Cy").join(ada.code, "?watch=1")
    for socket, kind in [(ada, "start"), (cy, "sit")][::order]:
        socket.send(kind)
    assert [socket.next_answer()["type"] for socket in (ada, cy)] == ["ack", "ack"]
    cy.do("sync")
    assert len(cy.view["hand_sizes"]) == len(cy.names)
    outcome = (cy.seat, cy.room["you"]["queued"], bool(cy.view["hand"]))
    assert outcome in [(2, None, True), (None, 1, False)]


def test_no_move_follows_the_end_of_a_match(server):
    ada, bo = table = start(seated_table(server))
    before = set_position(table, hands=["G1 G2", "B1 B2"], draw=DRAW, discard="R5", turn=1)
    ada.send("end_match")
    (answer,) = together((bo, "draw"))
    assert ada.next_answer()["type"] == "ack"
    played = [("draw", "person")] if answer["type"] == "ack" else []
    assert made_after(ada, before) == [*played, ("", "end")]
