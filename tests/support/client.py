"""A program's view of the site: the HTTP API, and a room's socket."""

import json
import time
import uuid

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.arena import Reader

PATIENCE = 20


class Guest:
    """Someone with a token."""

    def __init__(self, server, name="Ada"):
        self.server = server
        made = httpx.post(f"{server.url}/api/v1/guests", json={"name": name}, **_HTTP)
        assert made.status_code == 201, made.text
        self.id = made.json()["player"]["id"]
        self.headers = {"Authorization": f"Bearer {made.json()['token']}"}

    def get(self, path):
        return httpx.get(self.server.url + path, headers=self.headers, **_HTTP)

    def post(self, path, body):
        return httpx.post(self.server.url + path, json=body, headers=self.headers, **_HTTP)

    def create_room(self, game="uno", **settings):
        made = self.post("/api/v1/rooms", {"game": game, **settings})
        assert made.status_code == 201, made.text
        return made.json()["code"]

    def open(self, code, query="", server=None, headers=None):
        """A socket that may yet be turned away."""
        url = f"ws://127.0.0.1:{(server or self.server).port}/ws/v1/rooms/{code}{query}"
        return Socket(url, self.headers | (headers or {}), guest=self, code=code)

    def join(self, code, query="", server=None, headers=None):
        socket = self.open(code, query, server, headers)
        socket.until(lambda: socket.room)
        return socket


class Socket:
    """Keeps every frame that it reads, and the latest `room` and `state`. Snapshots go apart."""

    def __init__(self, url, headers, guest=None, code=None, **options):
        self.guest, self.code = guest, code
        self.frames, self.room, self.state = [], None, None
        self.snapshots, self._reader = [], Reader()
        options = {"proxy": None, "max_queue": None, "close_timeout": 1} | options
        self.connection = connect(url, additional_headers=headers, **options).__enter__()

    @property
    def seat(self):
        return self.room["seat"]

    @property
    def view(self):
        return self.state["view"]

    @property
    def version(self):
        return self.state["version"]

    @property
    def names(self):
        return [seat["name"] for seat in self.room["seats"]]

    def notices(self):
        return [frame["text"] for frame in self.of_type("notice")]

    def was_shown_hands(self):
        return any("hands" in state["view"] for state in self.of_type("state"))

    def of_type(self, kind):
        return [frame for frame in self.frames if frame["type"] == kind]

    def read(self, timeout=PATIENCE):
        data = self.connection.recv(timeout)
        if isinstance(data, bytes):
            self.snapshots.append(self._reader.read(data))
            return {"type": "snapshot"}
        frame = json.loads(data)
        self.frames.append(frame)
        if frame["type"] in ("room", "state"):
            setattr(self, frame["type"], frame)
        return frame

    def until(self, condition, timeout=PATIENCE):
        """Read until `condition()` is truthy, and return that."""
        deadline = time.monotonic() + timeout
        while not (result := condition()):
            self.read(max(0, deadline - time.monotonic()))
        return result

    def reach(self, version):
        self.until(lambda: self.state and self.version >= version)

    def send(self, kind, **fields):
        """Send without waiting, and return the message's id."""
        message = {"type": kind, "id": uuid.uuid4().hex, **fields}
        self.connection.send(json.dumps(message))
        return message["id"]

    def next_answer(self):
        while (frame := self.read())["type"] not in ("ack", "error"):
            pass
        return frame

    def ask(self, kind, **fields):
        sent = self.send(kind, **fields)
        answer = self.next_answer()
        assert answer["id"] == sent, answer
        return answer

    def do(self, kind, **fields):
        answer = self.ask(kind, **fields)
        assert answer["type"] == "ack", answer
        return answer

    def refusal(self, kind, **fields):
        """The message with which this request is not allowed."""
        answer = self.ask(kind, **fields)
        assert answer.get("code") == "not_allowed", answer
        return answer["message"]

    def try_move(self, move, **fields):
        return self.ask("move", **{"version": self.version, "move": move, **fields})

    def move(self, move, **fields):
        """Make a move, and read as far as the state that it made."""
        ack = self.try_move(move, **fields)
        assert ack["type"] == "ack", ack
        self.reach(ack["version"])
        return ack

    def close_code(self):
        """Read until the server closes the socket."""
        try:
            while True:
                self.read()
        except ConnectionClosed as closed:
            return closed.rcvd.code if closed.rcvd else None

    def close(self):
        self.connection.close()


def open_tv(server, code, headers=None):
    """A TV's socket that may yet be turned away. Without `headers` it is a stranger's."""
    return Socket(f"ws://127.0.0.1:{server.port}/ws/v1/rooms/{code}?tv=1", headers, code=code)


def join_tv(server, code, headers=None):
    socket = open_tv(server, code, headers)
    socket.until(lambda: socket.room)
    return socket


def seated_table(server, people=2, game="uno", **settings):
    """The sockets of a waiting room, in seat order. The first is the host's."""
    names = ("Ada", "Bo", "Cy", "Di", "Eli", "Flo", "Gus", "Hana")
    guests = [Guest(server, name) for name in names[:people]]
    code = guests[0].create_room(game, **settings)
    return [guest.join(code) for guest in guests]


def start(sockets):
    sockets[0].do("start")
    for socket in sockets:
        socket.reach(0)
    return sockets


def choose(legal):
    """A move that gets on with the game."""
    plays = [move for move in legal if move.startswith("play")]
    ordered = [move for move in legal if move.split()[0] not in ("uno", "catch")]
    return f"{plays[0]} uno" if plays else ordered[0]


def play_round(sockets, pick=choose):
    """Play for these sockets until the round is over. Bots play for themselves."""
    lead = sockets[0]
    by_seat = {socket.seat: socket for socket in sockets}
    while lead.view["turn"] is not None:
        version = lead.version
        if mover := by_seat.get(lead.view["turn"]):
            mover.reach(version)
            if mover.view["turn"] == mover.seat:
                answer = mover.try_move(pick(mover.state["legal"]))
                assert answer["type"] == "ack" or answer["code"] == "stale", answer
        lead.reach(version + 1)
    for socket in sockets:
        socket.reach(lead.version)


def play_match(sockets, pick=choose):
    lead = sockets[0]
    play_round(sockets, pick)
    while not lead.view["winners"]:
        version = lead.version
        for socket in sockets:
            if socket.seat is not None:
                socket.do("next")
        lead.reach(version + 1)
        play_round(sockets, pick)


# Building a TLS context for each request would cost more than the request.
_HTTP = {"trust_env": False, "verify": False, "timeout": PATIENCE}
