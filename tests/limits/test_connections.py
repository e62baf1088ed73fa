"""What one connection may cost, on `serve` and on a plain ASGI server."""

import asyncio
import json
import socket
import sys
from contextlib import suppress
from http.client import HTTPResponse

import httpx
import pytest
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed
from websockets.uri import parse_uri

from tests.limits.network import burst
from tests.support import ROOT, wait_until
from tests.support.client import PATIENCE, seated_table
from tests.support.positions import database_of
from tests.support.server import Server
from unoproject.bodies import BoundedBodies

KB = 1024
POST = b"POST /api/v1/guests HTTP/1.1\r\nHost: localhost\r\n"


class PlainDaphne(Server):
    def command(self):
        return [sys.executable, "-m", "daphne", "-p", str(self.port), "unoproject.asgi:application"]


@pytest.fixture(scope="module")
def plain_daphne(server):
    """It shares `server`'s data, since it migrates nothing."""
    with PlainDaphne(server.env, DATA_DIR=server.data_dir, PYTHONPATH=ROOT) as running:
        yield running


@pytest.fixture(scope="module")
def impatient_server(new_storage, tmp_path_factory):
    code = (
        "from unoproject import cli, settings; settings.REQUEST_SECONDS = 0.5; "
        "settings.MAX_UNSENT_BYTES = 64 * 1024; cli.main()"
    )
    # The settings load before the command can pass --data-dir on to them.
    variables = new_storage() | {"DATA_DIR": tmp_path_factory.mktemp("data"), "PYTHONPATH": ROOT}
    with Server(variables, program=[sys.executable, "-c", code], RATE_LIMITS="off") as site:
        yield site


def dial(server):
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4 * KB)
    line.settimeout(PATIENCE)
    line.connect(("127.0.0.1", server.port))
    return line


def answer_on(line):
    response = HTTPResponse(line)
    response.begin()
    return response.status, response.read()


@pytest.mark.parametrize("site", ["server", "plain_daphne"])
@pytest.mark.parametrize("in_chunks", [False, True], ids=["whole", "in chunks"])
def test_a_body_may_have_256_kb_and_no_more(request, server, site, in_chunks):
    url = request.getfixturevalue(site).url

    def post(path, size):
        body = b'{"name": "Mei"}'.ljust(size)
        content = iter([body[:KB], body[KB:]]) if in_chunks else body
        return httpx.post(url + path, content=content, trust_env=False, verify=False)

    assert post("/api/v1/guests", 256 * KB).status_code == 201
    for size in (256 * KB + 1, 5000 * KB):
        refused = post("/api/v1/guests", size)
        assert (refused.status_code, refused.json()["code"]) == (413, "too_large")
    page = post("/games/uno/new", 500 * KB)
    assert (page.status_code, page.text) == (413, refused.json()["message"])


UNFINISHED = {
    "declared": b"Content-Length: 9000000000\r\n\r\n",
    "declared, waiting for leave": b"Content-Length: 300000\r\nExpect: 100-continue\r\n\r\n",
    "one endless chunk": b"Transfer-Encoding: chunked\r\n\r\nfffffff\r\n" + b"x" * 300 * KB,
}


@pytest.mark.parametrize("rest", UNFINISHED.values(), ids=UNFINISHED)
def test_too_large_a_body_is_refused_before_it_has_arrived(server, rest):
    with dial(server) as line:
        line.sendall(POST + rest)
        assert line.recv(12, socket.MSG_PEEK) == b"HTTP/1.1 413"
        assert json.loads(answer_on(line)[1])["code"] == "too_large"
        assert line.recv(1) == b""


@pytest.mark.parametrize(
    "begun", [b"GE", POST + b"X-Slow: ", POST + b"Content-Length: 9999\r\n\r\n"]
)
def test_a_request_that_trickles_in_is_timed_out(impatient_server, begun):
    with dial(impatient_server) as line:
        line.sendall(begun)

        def is_answered():
            with suppress(BlockingIOError):
                return line.recv(12, socket.MSG_PEEK)
            line.sendall(b"x")
            return None

        line.setblocking(False)
        assert wait_until(is_answered, "an answer", timeout=PATIENCE) == b"HTTP/1.1 408"


def test_the_timeout_spares_an_open_socket_and_an_idle_connection(impatient_server):
    (ada,) = seated_table(impatient_server, 1)
    with dial(impatient_server) as idle, dial(impatient_server) as slow:
        ask = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"
        idle.sendall(ask)
        assert answer_on(idle)[0] == 200
        slow.sendall(POST)
        assert answer_on(slow)[0] == 408
        idle.sendall(ask)
        assert answer_on(idle)[0] == 200
    ada.do("ping")
    ada.close()


async def test_on_a_server_that_streams_bodies_a_stalled_one_is_timed_out(settings):
    settings.REQUEST_SECONDS = 0.01
    sent = asyncio.Queue()
    scope = {"path": "/api/v1/guests", "headers": []}
    await BoundedBodies(app=None)(scope, asyncio.Queue().get, sent.put)
    assert sent.get_nowait()["status"] == 408
    assert json.loads(sent.get_nowait()["body"])["code"] == "too_slow"


@pytest.mark.parametrize(("site", "close_code"), [("server", 1009), ("plain_daphne", 4413)])
@pytest.mark.parametrize("pieces", [1, 4], ids=["one frame", "fragments"])
def test_a_message_may_have_16_kb_and_no_more(request, server, site, close_code, pieces):
    (host,) = seated_table(server, 1)
    ada = host.guest.join(host.code, server=request.getfixturevalue(site))
    ada.connection.send('{"type": "ping", "id": "a"}'.ljust(16 * KB))
    assert ada.next_answer()["type"] == "ack"
    piece = "é" * (8 * KB // pieces + 1)
    with suppress(ConnectionClosed):
        ada.connection.send(piece if pieces == 1 else [piece] * pieces)
    assert ada.close_code() == close_code
    host.close()


class Deaf:
    """A socket that can send, and reads nothing after the handshake."""

    def __init__(self, guest, code):
        self.line = dial(guest.server)
        self.protocol = ClientProtocol(parse_uri(f"ws://localhost/ws/v1/rooms/{code}"))
        handshake = self.protocol.connect()
        handshake.headers.update(guest.headers)
        self.protocol.send_request(handshake)
        self._flush()
        while not self.protocol.events_received():
            self.protocol.receive_data(self.line.recv(1))

    def send(self, text):
        self.protocol.send_text(text.encode())
        self._flush()

    def _flush(self):
        self.line.sendall(b"".join(self.protocol.data_to_send()))


@pytest.mark.usefixtures("no_traceback")
def test_a_socket_that_stops_reading_is_dropped_and_the_table_goes_on(server):
    ada, bo = seated_table(server, 2)
    deaf = Deaf(bo.guest, bo.code)
    # The answer to a bad id repeats it, which fills the buffers quickly.
    echo = json.dumps({"type": "ping", "id": "x" * 16_000})

    def ask_for_32_mb():
        for _ in range(2000):
            deaf.send(echo)

    with deaf.line, pytest.raises(ConnectionError):
        ask_for_32_mb()
    ada.do("chat", text="still here?")
    bo.until(lambda: bo.of_type("chat"))
    ada.close()
    bo.close()


def test_a_connection_that_asks_for_pages_and_reads_none_is_dropped(impatient_server):
    ask = b"GET /static/admin/js/vendor/jquery/jquery.js HTTP/1.1\r\nHost: localhost\r\n\r\n"
    with dial(impatient_server) as line:
        line.sendall(ask * 100)
        wait_until(lambda: line.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR), "a reset", PATIENCE)


def test_a_sender_is_held_back_while_its_frames_wait_and_none_is_lost(impatient_server):
    (ada,) = seated_table(impatient_server, 1)
    deaf = Deaf(ada.guest, ada.code)
    ada.do("sync")
    with deaf.line, database_of(impatient_server) as database:
        # While the write lock is held the chat waits, and so do the frames behind it.
        database.execute("UPDATE game_room SET revision = revision")
        deaf.send('{"type": "chat", "id": "first", "text": "first"}')
        deaf.line.settimeout(0.5)

        def send_64_mb():
            for _ in range(4000):
                deaf.send('{"type": "ping", "id": "a"}'.ljust(16_000))

        with pytest.raises(TimeoutError):
            send_64_mb()
        database.rollback()
    assert len(burst(ada, 1000, "ping")) == 1000
    ada.close()
