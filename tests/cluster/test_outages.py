"""Two servers share a table while Postgres or Redis is away. The sockets never reconnect."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress

import httpx
import msgpack
import psycopg
import pytest
import redis
from websockets.exceptions import InvalidHandshake

from tests.support import wait_until
from tests.support.client import Guest, choose, join_tv, seated_table, start
from tests.support.cluster import running_cluster
from tests.support.positions import made_after, query, set_position
from tests.support.process import Process

OUTAGES = pytest.mark.parametrize("outage", [Process.stopped, Process.frozen])


@pytest.fixture(scope="module")
def cluster():
    with running_cluster() as running:
        yield running


@pytest.fixture
def table(cluster):
    yield _deal_across(cluster)
    assert [site.output for site in cluster.servers if "Traceback" in site.output] == []


def _deal_across(cluster):
    """Ada is on the first server and on turn. Bo is on the second."""
    (ada,) = seated_table(cluster.servers[0], 1)
    table = start([ada, Guest(cluster.servers[1], "Bo").join(ada.code)])
    set_position(table, hands=["R1 R2 R3 R4 R5", "R5 R6 R7 R8 R9"], draw="Y1 Y2", discard="R0")
    return table


def _health(cluster):
    answers = [
        httpx.get(f"{it.url}/healthz", trust_env=False, timeout=30) for it in cluster.servers
    ]
    return {(answer.status_code, answer.json()["status"]) for answer in answers}


def _each_moves(table):
    for mover in table:
        version = mover.move(choose(mover.state["legal"]))["version"]
        for socket in table:
            socket.reach(version)


def _close_code_of_a_new_socket(socket):
    """None if the handshake is dropped, as it is when the database takes too long."""
    with suppress(InvalidHandshake):
        return socket.guest.open(socket.code).close_code()


def _until_available(socket, **move):
    def answer():
        found = socket.ask("move", **move)
        return found.get("code") != "unavailable" and found

    return wait_until(answer, "the database")


@OUTAGES
def test_without_postgres_moves_are_unavailable_and_then_go_through(cluster, table, outage):
    ada, bo = table
    crowd = [Guest(cluster.servers[0], "Cy").join(ada.code, "?watch=1") for _ in range(8)]
    stays, goes = (join_tv(cluster.servers[1], ada.code) for _ in range(2))
    move = {"id": "tap", "version": ada.version, "move": "play R1"}
    with outage(cluster.postgres), ThreadPoolExecutor() as meanwhile:
        goes.close()
        health = meanwhile.submit(bo.guest.get, "/healthz")
        latecomer = meanwhile.submit(_close_code_of_a_new_socket, bo)
        for watcher in crowd:
            watcher.send("chat", text="Is it just me?")
        assert ada.ask("move", **move)["code"] == "unavailable"
        assert {watcher.next_answer()["code"] for watcher in crowd} == {"unavailable"}
        assert health.result().status_code == 503
        assert latecomer.result() in (4503, None)

    assert _until_available(ada, **move) == {
        "type": "ack",
        "id": "tap",
        "version": move["version"] + 1,
    }
    bo.reach(move["version"] + 1)
    assert bo.view["hand_sizes"] == [4, 5]
    assert _until_available(bo, version=bo.version, move="play R6")["type"] == "ack"
    ada.until(lambda: ada.view["top"] == "R6" and all(s["connected"] for s in ada.room["seats"]))
    stays.until(lambda: stays.state and stays.view["top"] == "R6" and stays.room["screens"] == 1)
    wait_until(lambda: _health(cluster) == {(200, "ok")}, "both servers to recover")


def test_waiting_for_a_locked_room_leaves_no_connection_behind(cluster, table):
    ada, _bo = table
    with psycopg.connect(cluster.postgres.url) as stuck:
        stuck.execute("SELECT 1 FROM game_room WHERE code = %s FOR UPDATE", [ada.code])
        assert ada.ask("chat", text="hello")["code"] == "unavailable"
        waiting = "SELECT pid, query_start FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
        waiters = set(query(cluster.servers[0], waiting))
        wait_until(
            lambda: waiters.isdisjoint(query(cluster.servers[0], waiting)), "them to give up"
        )
    ada.do("chat", text="hello")


@OUTAGES
def test_without_redis_play_goes_on_and_notices_then_flow_again(cluster, table, outage):
    with outage(cluster.redis):
        assert _health(cluster) == {(200, "degraded")}
        _each_moves(table)
        opened_meanwhile = _deal_across(cluster)
        _each_moves(opened_meanwhile)
    wait_until(lambda: _health(cluster) == {(200, "ok")}, "both servers to recover")

    with redis.Redis.from_url(cluster.redis.url) as client:
        for sockets in (table, opened_meanwhile):
            _assert_relayed(client, sockets)


def test_a_move_in_a_room_that_one_server_has_alone_is_not_published(cluster, table):
    alone = start(seated_table(cluster.servers[0]))
    set_position(alone, hands=["R1 R2 R3", "R5 R6 R7"], draw="Y1 Y2", discard="R0")
    client, heard = redis.Redis.from_url(cluster.redis.url), []
    with client, client.pubsub(ignore_subscribe_messages=True) as listener:
        listener.psubscribe("asgi__group__*")
        _each_moves(alone)
        later = (_room_of(table[0]), table[0].move("play R1")["version"])
        wait_until(lambda: heard.extend(_told(listener)) or later in heard, "a later notice")
    assert [room for room, _version in heard if room == _room_of(alone[0])] == []


@pytest.mark.parametrize("outage", [nullcontext, Process.stopped], ids=["with Redis", "without"])
def test_each_server_sees_who_is_ready_on_the_other_and_the_round_is_dealt_once(
    cluster, table, outage
):
    ada, bo = table
    set_position(table, hands=["R1", "G4"], discard="R0")
    ended = ada.move("play R1")["version"]
    bo.reach(ended)
    with outage(cluster.redis):
        ada.do("next")
        bo.until(lambda: [seat["ready"] for seat in bo.room["seats"]] == [True, False])
        bo.do("next")
        ada.reach(ended + 1)
        bo.reach(ended + 1)
    assert made_after(ada, ended) == [("deal", "deal")]
    assert not any(seat["ready"] for socket in table for seat in socket.room["seats"])
    wait_until(lambda: _health(cluster) == {(200, "ok")}, "both servers to recover")


def _room_of(socket):
    return query(socket.guest.server, "SELECT id FROM game_room WHERE code = %s", socket.code)[0][0]


def _told(listener):
    """The rooms and versions of the moves in the next notice, if one has come."""
    message = listener.get_message()
    notice = msgpack.unpackb(message["data"]) if message else {}
    marks = [[notice["room"], *notice["mark"]]] if "mark" in notice else notice.get("marks", [])
    return {(room, version) for room, *_rest, version in marks if version >= 0}


def _assert_relayed(client, sockets):
    """Both servers listen for the room, and each tells of its own move."""
    room, told = _room_of(sockets[0]), set()
    group = f"asgi__group__room.{room}"
    wait_until(lambda: client.pubsub_numsub(group)[0][1] == 2, "both servers to subscribe")
    with client.pubsub(ignore_subscribe_messages=True) as listener:
        listener.psubscribe("asgi__group__process.*")
        _each_moves(sockets)
        moves = {(room, sockets[0].version - 1), (room, sockets[0].version)}

        def has_heard_both():
            told.update(_told(listener))
            return moves <= told

        wait_until(has_heard_both, "a notice of each move")
