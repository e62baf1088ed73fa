"""The short way to and from a socket reads and writes what the long way would."""

import asyncio
import json
from random import Random

import pytest
from websockets.frames import Frame, Opcode

from game.consumers.lines import MOST_WAITING, AsgiLine
from tests.support.client import seated_table
from unoproject.server import framing

SIZES = [0, 1, 125, 126, 127, 255, 256, 65_535, 65_536]


def from_client(payload, opcode=Opcode.TEXT, *, fin=True):
    return Frame(opcode, payload, fin).serialize(mask=True)


@pytest.mark.parametrize("size", SIZES)
def test_a_frame_is_the_one_that_a_library_makes(size):
    payload = b"x" * size
    made = Frame(Opcode.TEXT, payload).serialize(mask=False)
    assert framing.frame(framing.LAST_TEXT, payload) == made
    assert framing.size_from_client(payload) == len(from_client(payload))


@pytest.mark.parametrize("size", SIZES)
def test_a_text_is_read_early_only_if_it_is_short_and_all_there(size):
    text = bytes(Random(size).choices(range(128), k=size))
    data = b"before" + from_client(text)
    found = framing.short_text_at(data + b"after", 6)
    assert found == ((text, len(data)) if size < 256 else None)
    assert not any(framing.short_text_at(data[:end], 6) for end in range(min(len(data), 300)))


LEFT_TO_THE_SERVER = {
    "not ASCII": from_client("红".encode()),
    "not UTF-8": from_client(b"\xff"),
    "binary": from_client(b"{}", Opcode.BINARY),
    "a fragment": from_client(b"{}", fin=False),
    "a ping": from_client(b"{}", Opcode.PING),
    "unmasked": Frame(Opcode.TEXT, b"{}").serialize(mask=False),
    "unmasked and longer": Frame(Opcode.TEXT, b"x" * 130).serialize(mask=False),
}


@pytest.mark.parametrize("data", LEFT_TO_THE_SERVER.values(), ids=LEFT_TO_THE_SERVER)
def test_any_other_frame_is_left_to_the_server(data):
    assert framing.short_text_at(data + bytes(300), 0) is None


def in_any_frames(message, chance):
    text = json.dumps(message, ensure_ascii=False).encode() + b" " * chance.choice([0, 0, 100, 300])
    if chance.random() < 0.7:
        return from_client(text)
    ping = from_client(b"", Opcode.PING)
    return from_client(text[:9], fin=False) + ping + from_client(text[9:], Opcode.CONT)


@pytest.mark.parametrize("seed", range(3))
def test_messages_keep_their_order_however_they_are_framed_and_cut(server, no_traceback, seed):
    chance, (ada,) = Random(seed), seated_table(server, 1)
    ids = [f"{number}{chance.choice(['', '', '红'])}" for number in range(40)]
    for first in range(0, len(ids), 4):
        batch = ids[first : first + 4]
        data = b"".join(in_any_frames({"type": "sync", "id": one}, chance) for one in batch)
        while data:
            cut = chance.choice([1, 3, 20, 100, 1000])
            ada.connection.socket.sendall(data[:cut])
            data = data[cut:]
        assert [ada.next_answer()["id"] for _sent in batch] == batch


class SlowReader:
    def __init__(self):
        self.may_read, self.is_closed, self.messages = asyncio.Event(), asyncio.Event(), []

    async def __call__(self, message):
        await self.may_read.wait()
        self.messages.append(message)
        if message["type"] == "websocket.close":
            self.is_closed.set()

    async def read_to_the_end(self):
        self.may_read.set()
        await asyncio.wait_for(self.is_closed.wait(), 20)
        return [list(message.values())[1] for message in self.messages]


async def test_on_plain_asgi_texts_wait_in_order_and_only_one_snapshot_does():
    line = AsgiLine(reader := SlowReader())
    line.tell(b"first")
    assert [line.offer(b"tick 1"), line.offer(b"tick 2")] == [True, False]
    line.tell(b"second")
    await line.send({"type": "websocket.close", "code": 4403})
    line.tell(b"too late")
    assert await reader.read_to_the_end() == ["first", b"tick 1", "second", 4403]


async def test_on_plain_asgi_a_client_that_stops_reading_is_closed():
    line = AsgiLine(reader := SlowReader())
    for _frame in range(2 * MOST_WAITING):
        line.tell(b"state")
    assert await reader.read_to_the_end() == ["state"] * MOST_WAITING + [4503]
