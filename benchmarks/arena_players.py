"""Players for the arena's benchmark. They share its cores, so they do as little as they can."""

import heapq
import json
import math
import socket
import time
from contextlib import suppress
from itertools import cycle
from random import Random

from websockets.frames import Frame, Opcode

from game.engines.arena import ARENA, HEROES
from tests.limits.network import Neighbor, Network
from tests.support.arena import KINDS
from tests.support.server import Server

DEATH, EVENT_BYTES = KINDS.index("death"), 7
INPUTS_A_SECOND = (10, 20)
SCRIPT_LENGTH = 256


def masked(message: dict[str, object]) -> bytes:
    text = json.dumps(message, separators=(",", ":")).encode()
    return Frame(Opcode.TEXT, text).serialize(mask=True)


RESPAWN = masked({"type": "respawn", "id": "again"})


def script(chance: Random) -> list[bytes]:
    """A thumb on a stick: the heading changes with every input, and the buttons are busy."""
    heading, frames = chance.uniform(0, math.tau), []
    for seq in range(SCRIPT_LENGTH):
        heading += chance.gauss(0, 0.4)
        move = {"x": round(math.sin(heading), 3), "z": round(math.cos(heading), 3)}
        odds = {"attack": 0.15, "skill": 0.04, "block": 0.05}
        keys = {key: chance.random() < often for key, often in odds.items()}
        frames.append(masked({"type": "input", "seq": seq, **move, **keys}))
    return frames


class Player:
    """`party` is its arena's players in order of joining. The first tells the dead to respawn."""

    def __init__(self, guest: Neighbor, code: str, party: list["Player"], chance: Random) -> None:
        self.pause = 1 / chance.uniform(*INPUTS_A_SECOND)
        self.snapshots = self.bytes = self.inputs = self.deaths = 0
        self._party = party
        self._script = cycle(script(chance))
        self._unread = b""
        self._outer_mask_bytes = 0
        self._socket = _connect(guest, f"/ws/v1/rooms/{code}?class={chance.choice(list(HEROES))}")
        party.append(self)

    def act(self) -> None:
        """Reading only as it sends saves a wake-up for every snapshot."""
        self._socket.sendall(next(self._script))
        self.inputs += 1
        self.read()

    def read(self) -> None:
        with suppress(BlockingIOError):
            if not (data := self._socket.recv(1 << 16)):
                raise ConnectionError("The server closed a socket.")
            self.bytes += len(data)
            self._unread = self._take_frames(self._unread + data)

    def respawn(self) -> None:
        self.deaths += 1
        self._socket.sendall(RESPAWN)

    def close(self) -> None:
        self._socket.close()

    def _take_frames(self, data: bytes) -> bytes:
        while len(data) >= 2:
            start, size = (4, int.from_bytes(data[2:4])) if data[1] == 126 else (2, data[1])
            if len(data) < start + size:
                break
            opcode, payload, data = data[0] & 15, data[start : start + size], data[start + size :]
            if opcode == Opcode.BINARY:
                self.snapshots += 1
                if self is self._party[0]:
                    self._raise_the_dead(payload)
            elif opcode == Opcode.PING:
                self._socket.sendall(Frame(Opcode.PONG, payload).serialize(mask=True))
        return data

    def _raise_the_dead(self, frame: bytes) -> None:
        """Skip to the events, by the layout in docs/snapshots.md."""
        if frame[0] == 0:
            cast, sheet = (int.from_bytes(frame[at : at + 2], "little") for at in (1, 3))
            self._outer_mask_bytes, end = math.ceil(sheet / 64), 5 + cast + sheet
        else:
            start, end = 1, 1 + self._outer_mask_bytes
            for _mask in range(2):
                start, end = end, end + int.from_bytes(frame[start:end]).bit_count()
        for at in range(end, len(frame), EVENT_BYTES):
            if frame[at] == DEATH:
                self._party[frame[at + 1]].respawn()


def fill_arena(server: Server, chance: Random) -> list[Player]:
    """Its people have an address of their own, and a target that no run reaches."""
    party: list[Player] = []
    with Network(server) as network:
        guests = [network.guest(f"Player {seat}") for seat in range(ARENA.max_seats)]
        code = guests[0].create_room(ARENA.slug, rules={"target_score": 5000})
    for guest in guests:
        player = Player(guest, code, party, chance)
        while not player.snapshots:
            time.sleep(0.005)
            player.read()
    return party


def play(players: list[Player], seconds: float) -> None:
    began = time.monotonic()
    turns = [(began + one.pause * at / len(players), at) for at, one in enumerate(players)]
    heapq.heapify(turns)
    while turns[0][0] < began + seconds:
        due, at = turns[0]
        if (early := due - time.monotonic()) > 0:
            time.sleep(early + 0.001)
        players[at].act()
        heapq.heapreplace(turns, (due + players[at].pause, at))
    for player in players:
        player.read()


def _connect(guest: Neighbor, path: str) -> socket.socket:
    headers = guest.headers | {
        "Host": f"127.0.0.1:{guest.server.port}",
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": "A" * 22 + "==",
    }
    lines = [f"GET {path} HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items())]
    connection = socket.create_connection(("127.0.0.1", guest.server.port))
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    connection.sendall("\r\n".join([*lines, "", ""]).encode())
    with connection.makefile("rb", buffering=0) as answer:
        if b" 101 " not in (status := answer.readline()):
            raise ConnectionError(status.decode())
        while answer.readline().strip():
            pass
    connection.setblocking(False)
    return connection
