"""People who go away, and the bots that stand in for them."""

import pytest

from tests.support import wait_until
from tests.support.client import Guest, seated_table, start
from tests.support.positions import made_after, moment, query, set_position
from tests.support.server import Server

DRAW = "Y1 Y2 Y3 Y4 Y6 Y7 Y8 Y9"
HANDS = ["G1 G2 G3", "B1 B2 B3"]
ITS_MATCH = "(SELECT match_id FROM game_room WHERE code = %s)"
ITS_ROOM = "(SELECT id FROM game_room WHERE code = %s)"


@pytest.fixture(scope="module")
def impatient(new_storage):
    with Server(new_storage(), RATE_LIMITS="off", RECONNECT_GRACE_SECONDS=0.2) as server:
        yield server


def all_go(*sockets):
    """Close these sockets, and wait until their room knows that it is empty."""
    server, code = sockets[0].guest.server, sockets[0].code
    for socket in sockets:
        socket.close()
    sql = f"SELECT 1 FROM game_connection WHERE room_id = {ITS_ROOM}"
    wait_until(lambda: not query(server, sql, code), "an empty room")


def backdate(socket, **ago):
    """As if all that has happened in this empty room had been that long ago."""
    server, code = socket.guest.server, socket.code
    for sql in (
        "UPDATE game_room SET awake_since = %s WHERE code = %s",
        "UPDATE game_room SET changed_at = %s WHERE code = %s",
        f"UPDATE game_seat SET away_since = %s WHERE room_id = {ITS_ROOM} AND level = ''",
        f"UPDATE game_move SET made_at = %s WHERE match_id = {ITS_MATCH}",
    ):
        query(server, sql, moment(server, **ago), code)


def test_the_others_are_told_when_a_bot_will_step_in(server):
    ada, bo = start(seated_table(server))
    bo.close()
    until = ada.until(lambda: ada.room["seats"][1]["away_until"])
    assert 50_000 < until - ada.room["now"] <= 60_000
    bo.guest.join(bo.code)
    ada.until(lambda: ada.room["seats"][1]["connected"])
    assert ada.room["seats"][1]["away_until"] is None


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


def test_a_plus_four_can_be_challenged_after_its_player_has_left(server):
    ada, bo = table = start(seated_table(server))
    set_position(table, hands=["W4 R2 G3", "B1 B2 B3"], draw=DRAW, discard="R5")
    played = ada.move("play W4 green")["version"]
    ada.do("leave")
    bo.reach(played)
    bo.move("challenge")
    assert (bo.view["hand_sizes"], bo.view["turn"], bo.room["host"]) == ([6, 3], 1, 1)
    assert bo.notices() == ["Bo is now the host."]


def test_a_bot_plays_on_request_even_through_a_reconnect(server):
    ada, bo = table = start(seated_table(server))
    before = set_position(table, hands=HANDS, draw=DRAW, discard="R5")
    bo.do("bot_play")
    bo.close()
    back = bo.guest.join(bo.code)
    assert back.room["seats"][1] | {"covered": True, "resting": True} == back.room["seats"][1]
    ada.reach(ada.move("draw")["version"] + 1)
    back.do("take_back")
    back.reach(ada.move("draw")["version"])
    back.move("draw")
    sources = [source for _move, source in made_after(ada, before)]
    assert sources == ["person", "bot", "person", "person"]


def test_making_a_move_takes_the_seat_back(server):
    ada, bo = table = start(seated_table(server))
    set_position(table, hands=HANDS, draw=DRAW, discard="R5")
    bo.do("bot_play")
    bo.reach(ada.move("draw")["version"])
    bo.move("draw")
    bo.until(lambda: not bo.room["seats"][1]["resting"])


def test_a_resting_seat_neither_holds_up_the_next_round_nor_starts_it(server):
    ada, bo = table = start(seated_table(server))
    set_position(table, hands=["R1", "G4"], discard="R5")
    over = ada.move("play R1")["version"]
    for socket in table:
        socket.do("bot_play")
    ada.do("take_back")
    assert ada.version == over
    ada.do("next")
    bo.until(lambda: bo.view["round"] == 2)


def test_anyone_may_call_in_a_bot_for_whoever_has_kept_an_untimed_table_waiting(impatient):
    _ada, bo = table = start(seated_table(impatient))
    before = set_position(table, hands=HANDS, draw=DRAW, discard="R5")
    wait_until(lambda: bo.ask("bot_play", seat=0)["type"] == "ack", "the grace to pass")
    bo.reach(before + 1)
    assert made_after(bo, before) == [("draw", "bot")]
    assert bo.room["you"]["host"]


def test_nobody_may_call_in_a_bot_for_another_before_that(server):
    ada, bo = table = start(seated_table(server))
    set_position(table, hands=HANDS, draw=DRAW, discard="R5")
    assert 50_000 < bo.state["stalls_at"] - bo.state["now"] <= 60_000
    assert "waiting" in bo.refusal("bot_play", seat=0)
    assert "waiting" in ada.refusal("bot_play", seat=1)


@pytest.mark.parametrize("gone", [{"minutes": 5}, {"days": 2}], ids=str)
def test_after_everyone_lost_the_network_clocks_and_graces_start_afresh(server, gone):
    ada, bo = table = start(seated_table(server, turn_seconds=30))
    before = set_position(table, hands=HANDS, draw=DRAW, discard="R5", turn=1)
    all_go(ada, bo)
    backdate(ada, **gone)
    back = ada.guest.join(ada.code)
    back.do("sync")
    assert (back.version, back.room["host"]) == (before, 0)
    assert back.state["deadline"] - back.state["now"] > 20_000
    assert back.room["seats"][1]["away_until"] - back.room["now"] > 50_000


def test_a_table_of_bots_stands_still_once_the_last_person_leaves(server):
    (ada,) = seated_table(server, people=1, turn_seconds=30)
    for _bot in range(2):
        ada.do("add_bot", level="random")
    start([ada])
    watcher = Guest(server, "Cy").join(ada.code, "?watch=1")
    before = set_position([ada], hands=[*HANDS, "G7 G8"], draw=DRAW, discard="R5")
    ada.do("leave")
    watcher.until(lambda: watcher.room["host"] is None)
    backdate(ada, minutes=5)
    watcher.do("chat", text="Anyone?")
    watcher.do("sync")
    assert (watcher.version, watcher.state["deadline"]) == (before, None)

    back = ada.guest.join(ada.code)
    back.reach(before)
    assert (back.seat, back.room["host"], back.view["hand"]) == (0, 0, ["G1", "G2", "G3"])


def test_someone_who_reconnects_while_waiting_gets_the_start_on_both_sockets(server):
    ada, bo = seated_table(server)
    again = bo.guest.join(bo.code)
    bo.close()
    third = bo.guest.join(bo.code)
    start([ada, again, third])
    assert (ada.names, again.seat, third.seat) == (["Ada", "Bo"], 1, 1)
    assert again.view["hand"] == third.view["hand"] != []


def test_a_public_waiting_room_frees_the_seat_of_someone_who_stays_away(impatient):
    ada, bo = seated_table(impatient, public=True, seats=2)
    cy = Guest(impatient, "Cy").join(ada.code)
    bo.close()
    cy.until(lambda: cy.names == ["Ada", "Cy"])


def test_a_newcomer_inherits_a_full_public_room_whose_people_have_all_gone(impatient):
    ada, bo = seated_table(impatient, public=True, seats=2)
    all_go(ada, bo)
    cy = Guest(impatient, "Cy").join(ada.code)
    cy.until(lambda: cy.names == ["Cy"] and cy.room["you"]["host"])


def test_a_deadline_that_passed_while_no_server_kept_time_costs_nobody_a_turn(server):
    ada, bo = table = start(seated_table(server, turn_seconds=30))
    before = set_position(table, hands=HANDS, draw=DRAW, discard="R5")
    all_go(ada, bo)
    backdate(ada, seconds=35)
    # For a while after a crash, the dead server's sockets still count as someone being there.
    query(
        server,
        "INSERT INTO game_connection (id, room_id, player_id, process, only_watches)"
        f" SELECT id, {ITS_ROOM}, %s, id, false FROM game_process",
        ada.code,
        bo.guest.id,
    )
    back = ada.guest.join(ada.code)
    back.until(lambda: back.state and back.state["deadline"] > back.state["now"])
    assert back.version == before


def test_an_abandoned_room_closes_by_itself(server):
    (ada,) = seated_table(server, people=1)
    all_go(ada)
    backdate(ada, hours=25)
    wait_until(lambda: ada.guest.get(f"/r/{ada.code}").status_code == 404, "the room to close")
    assert ada.guest.open(ada.code).close_code() == 4404
