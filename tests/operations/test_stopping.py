"""SIGTERM, on whichever server and database the run uses."""

import os
import signal
import sqlite3
from contextlib import contextmanager
from socket import create_connection

import pytest

from tests.support import wait_until
from tests.support.client import join_tv, seated_table, start
from tests.support.positions import database_of, made_after, query, set_position
from tests.support.server import Server

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")


@pytest.fixture
def site(new_storage):
    with Server(new_storage(), RATE_LIMITS="off") as running:
        yield running


@pytest.fixture
def table(site):
    sockets = start(seated_table(site))
    set_position(sockets, hands=["R1 R2 R3", "G1 G2 G3"], draw="Y1 Y2", discard="R5")
    yield sockets
    for socket in sockets:
        socket.close()


@contextmanager
def writes_held_up(site, table="game_move"):
    with database_of(site) as database:
        is_sqlite = isinstance(database, sqlite3.Connection)
        database.execute("BEGIN IMMEDIATE" if is_sqlite else f"LOCK {table} IN EXCLUSIVE MODE")
        yield


def move_and_terminate(site, mover, other):
    sent = mover.send("move", version=mover.version, move="play R1")
    for _round_trip in range(2):  # After these the server has surely read the move.
        other.do("ping")
    site.process.send_signal(signal.SIGTERM)
    assert other.close_code() == 4503
    return sent


def test_a_move_in_hand_is_saved_and_answered_before_its_socket_is_sent_away(site, table):
    ada, bo = table
    tv, version = join_tv(site, ada.code), ada.version
    with writes_held_up(site):
        sent = move_and_terminate(site, ada, bo)
        assert not site.is_listening()
    assert ada.next_answer() == {"type": "ack", "id": sent, "version": version + 1}
    assert ada.close_code() == tv.close_code() == 4503
    assert site.process.wait(timeout=20) == 0
    assert made_after(ada, version) == [("play R1", "person")]
    assert query(site, "SELECT * FROM game_process") == []
    assert site.logged() == site.logged(level="info")


def test_a_request_in_hand_is_answered(site, table):
    ada, bo = table
    with create_connection(("127.0.0.1", site.port), timeout=20) as line:
        with writes_held_up(site, "game_room"):
            line.sendall(request_for_a_room(ada.guest))
            for _round_trip in range(3):
                bo.do("ping")
            site.process.send_signal(signal.SIGTERM)
            wait_until(lambda: not site.is_listening())
        assert line.recv(1000).startswith(b"HTTP/1.1 201")
    assert site.process.wait(timeout=20) == 0


def request_for_a_room(guest):
    body = '{"game": "uno"}'
    headers = guest.headers | {"Host": "localhost", "Content-Length": len(body)}
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    return f"POST /api/v1/rooms HTTP/1.1\r\n{head}\r\n{body}".encode()


def test_a_database_that_never_answers_does_not_keep_it_running(site, table):
    ada, bo = table
    with writes_held_up(site):
        sent = move_and_terminate(site, ada, bo)
        assert site.process.wait(timeout=20) == 0
    ada.close_code()
    assert sent not in [ack["id"] for ack in ada.of_type("ack")]
    assert site.logged(level="warning", message="Stopped with requests or sockets unfinished: 1")
