"""A load test's socket, against a server that fails on cue."""

import asyncio
import json
from contextlib import asynccontextmanager

import pytest
from websockets.asyncio.server import serve

from unoproject.loadtest.api import Guest
from unoproject.loadtest.client import Client, Venue
from unoproject.loadtest.figures import Figures
from unoproject.loadtest.news import News
from unoproject.loadtest.patience import Patience
from unoproject.loadtest.problems import ShutOut
from unoproject.loadtest.site import Site

ACK = {"type": "ack", "version": 8}


@asynccontextmanager
async def client_of(*replies):
    """Each request gets the next reply: an answer, a close code, or a frame as it is."""
    script, heard = iter(replies), []

    async def room(socket):
        await socket.send('{"type": "room"}')
        async for frame in socket:
            heard.append(request := json.loads(frame))
            match next(script):
                case int(code):
                    await socket.close(code)
                    return
                case str(text):
                    await socket.send(text)
                case answer:
                    await socket.send(json.dumps(answer | {"id": request["id"]}))

    async with serve(room, "127.0.0.1", 0) as server, asyncio.timeout(60):
        site = Site("127.0.0.1", server.sockets[0].getsockname()[1], is_secure=False)
        client = Client(Venue(site, "K7QM2X", Figures(), Patience(), News()), Guest(1, "token"))
        connection = asyncio.create_task(client.stay_connected())
        try:
            yield client, heard
        finally:
            connection.cancel()
            await asyncio.wait([connection])


TROUBLE = {
    "a drop": (1001, {}),
    "an unreadable frame": ("{", {"unreadable": 1}),
    "a rate limit": (
        {"type": "error", "code": "rate_limited", "retry_after": 0},
        {"rate_limited": 1},
    ),
}


@pytest.mark.parametrize(("trouble", "errors"), TROUBLE.values(), ids=TROUBLE)
async def test_a_move_is_sent_again_under_the_same_id(trouble, errors):
    async with client_of(trouble, ACK) as (client, heard):
        answer = await client.request("move", version=7, move="draw")
    assert answer["version"] == 8
    assert heard == [heard[0], heard[0]]
    assert (client.venue.figures.resends, client.venue.figures.errors) == (1, errors)


async def test_a_player_who_was_removed_stays_out():
    async with client_of(4410) as (client, _heard):
        with pytest.raises(ShutOut, match="4410"):
            await client.request("sync")
