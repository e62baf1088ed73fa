"""SIGTERM, on whichever server and database the run uses."""

import os
import signal
import socket
import sqlite3
import sys
from contextlib import contextmanager

import pytest
from filelock import ReadWriteLock

from tests.support import ROOT, wait_until
from tests.support.client import join_tv, seated_table, start
from tests.support.positions import database_of, made_after, query, set_position
from tests.support.server import COMMAND, Server

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")


# So that a busy machine can't make the server give up before a test has done its part.
PATIENT = """
from unoproject import cli
from unoproject.server import signals
signals.DRAIN_SECONDS = signals.WORKER_SECONDS = 60
cli.main()
"""


@pytest.fixture
def site(new_storage, request):
    program = getattr(request, "param", [sys.executable, "-c", PATIENT])
    with Server(new_storage(), program=program, RATE_LIMITS="off", PYTHONPATH=ROOT) as running:
        yield running


@pytest.fixture
def table(site):
    sockets = start(seated_table(site))
    set_position(sockets, hands=["R1 R2 R3", "G1 G2 G3"], draw="Y1 Y2", discard="R5")
    yield sockets
    for one in sockets:
        one.close()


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


def test_requests_that_are_waiting_arriving_or_leaving_are_all_finished(site, table):
    ada, bo = table
    request, big = request_for_a_room(ada.guest), "/static/vendor/three/three.core.js"
    whole = ada.guest.get(big).raise_for_status().content
    with line_to(site) as waiting, line_to(site) as arriving, line_to(site) as leaving:
        leaving.sendall(f"GET {big} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        arriving.sendall(request[:-5])
        leaving.recv(1, socket.MSG_PEEK)
        with writes_held_up(site, "game_room"):
            waiting.sendall(request)
            for _round_trip in range(3):
                bo.do("ping")
            site.process.send_signal(signal.SIGTERM)
            wait_until(lambda: not site.is_listening())
        assert waiting.recv(1000).startswith(b"HTTP/1.1 201")
        wait_until(lambda: not query(site, "SELECT * FROM game_process"))
        arriving.sendall(request[-5:])
        assert arriving.recv(1000).startswith(b"HTTP/1.1 201")
        assert leaving.makefile("rb").read().endswith(whole)
    assert site.process.wait(timeout=20) == 0


def line_to(site):
    """With so little room to receive that a large answer has to wait in the server."""
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 32 * 1024)
    line.settimeout(20)
    line.connect(("127.0.0.1", site.port))
    return line


def request_for_a_room(guest):
    body = '{"game": "uno"}'
    headers = guest.headers | {"Host": "localhost", "Content-Length": len(body)}
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    return f"POST /api/v1/rooms HTTP/1.1\r\n{head}\r\n{body}".encode()


@pytest.mark.one_backend
@pytest.mark.parametrize("site", [COMMAND], indirect=True, ids=["as shipped"])
def test_a_database_that_never_answers_does_not_keep_it_running(site, table):
    ada, bo = table
    with writes_held_up(site):
        sent = move_and_terminate(site, ada, bo)
        assert site.process.wait(timeout=20) == 0
    ada.close_code()
    assert sent not in [ack["id"] for ack in ada.of_type("ack")]
    assert site.logged(level="warning", logger="unoproject.server.drain")


@pytest.mark.one_backend
def test_it_can_be_stopped_while_it_waits_for_a_restore(tmp_path):
    site = Server(DATA_DIR=tmp_path)
    site.is_ready = lambda: site.logged(message="Waiting for a restore to end")
    with ReadWriteLock(tmp_path / "in-use.lock").write_lock(), site:
        site.stop()
        assert site.process.returncode == 0
        assert "Traceback" not in site.output


def test_a_server_that_nobody_has_visited_shows_that_it_is_running(new_storage):
    site = Server(new_storage())
    site.is_ready = lambda: "is ready" in site.output
    with site:
        wait_until(lambda: query(site, "SELECT * FROM game_process"))
