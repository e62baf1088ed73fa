"""One player's socket. As a page's does, it reconnects by itself and gets each request answered."""

import asyncio
import random
import secrets
import struct
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from msgspec import json
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from .api import USER_AGENT, Guest
from .figures import Figures
from .news import News
from .patience import Patience
from .problems import Problem, ShutOut, cause
from .site import Site

Message = dict[str, Any]

ANSWER_SECONDS = 10
HEARTBEAT_SECONDS = 15
RESEND_SECONDS = 1
FIRST_RETRY, LONGEST_RETRY = 0.4, 8
TRIES_TO_GET_IN = 4
FORGOTTEN = {4401, 4404}
FINAL = {*FORGOTTEN, 4403, 4409, 4410, 4423}


@dataclass(frozen=True, slots=True)
class Venue:
    """What the clients of one room share."""

    site: Site
    code: str
    figures: Figures
    patience: Patience
    news: News


class Client:
    """`room` is the latest such message, and is empty while the client is not in."""

    def __init__(self, venue: Venue, guest: Guest, query: str = "") -> None:
        self.venue, self.guest = venue, guest
        self.room: Message = {}
        self.entries = 0
        self._url = venue.site.socket_url(venue.code) + query
        self._socket: ClientConnection | None = None
        self._answers: dict[str, Message | None] = {}
        self._imposed_wait = 0.0
        self._dropped_at = 0.0

    def on_message(self, message: Message) -> None:
        """Anything but an answer."""

    def on_bytes(self, frame: bytes) -> None:
        """A binary frame."""

    def on_drop(self) -> None:
        """The socket has closed."""

    async def stay_connected(self) -> None:
        """Until cancelled. What ends it sooner is raised in whoever waits for the room's news."""
        failures = 0
        try:
            while True:
                entries = self.entries
                why = await self._connect_and_listen()
                failures = 0 if self.entries > entries else failures + 1
                await asyncio.sleep(self._wait_after(failures, why))
        except Exception as failure:
            self.venue.news.fail(failure)

    async def request(self, kind: str, **fields: object) -> Message:
        """The final answer. Until there is one, the request is sent again under the same id."""
        request_id, figures = secrets.token_hex(8), self.venue.figures
        message = {"type": kind, "id": request_id, **fields}
        while True:
            match await self._ask(request_id, message):
                case None:
                    pass
                case {"code": "unavailable" | "rate_limited" as code} as refusal:
                    figures.count_error(code)
                    await asyncio.sleep(refusal.get("retry_after", RESEND_SECONDS))
                case answer:
                    return answer
            figures.resends += 1

    async def send(self, message: Message) -> None:
        if self._socket:
            with suppress(ConnectionClosed):  # The listener hears of it too.
                await self._socket.send(json.encode(message), text=True)

    def hang_up(self) -> None:
        """Give up on a socket that has gone silent. A new one follows."""
        self.room = {}
        if self._socket:
            self._socket.transport.abort()
            self._socket = None

    async def _ask(self, request_id: str, message: Message) -> Message | None:
        news = self.venue.news
        await news.until(lambda: self.room)
        socket, self._answers[request_id] = self._socket, None
        try:
            await self.send(message)
            if not await news.until(
                lambda: self._answers[request_id] or self._socket is not socket, ANSWER_SECONDS
            ):
                self.venue.figures.count_error("timeout")
                self.hang_up()
            return self._answers[request_id]
        finally:
            del self._answers[request_id]

    async def _connect_and_listen(self) -> str:
        """Why the socket ended, or never opened."""
        try:
            socket = await self._open()
        except (OSError, WebSocketException) as error:
            return cause(error)
        self._socket, entries = socket, self.entries
        try:
            with suppress(ConnectionClosed):
                await self._listen(socket)
        finally:
            self._socket, self.room = None, {}
            if self.entries > entries:
                self._dropped_at = time.perf_counter()
            self.on_drop()
            self.venue.news.tell()
            await socket.close()
        if (code := socket.close_code) in FINAL:
            raise ShutOut(code, is_forgotten=code in FORGOTTEN and self.entries == entries)
        return f"it closed with code {code}"

    async def _open(self) -> ClientConnection:
        site = self.venue.site
        return await connect(
            self._url,
            additional_headers={"Authorization": f"Bearer {self.guest.token}"},
            user_agent_header=USER_AGENT,
            proxy=None if site.is_local else True,
            ssl=site.tls,
            open_timeout=ANSWER_SECONDS,
            ping_interval=HEARTBEAT_SECONDS,
            ping_timeout=HEARTBEAT_SECONDS,
            close_timeout=1,
            # A closing socket must read on, past any snapshots, to find the server's close frame.
            max_queue=None,
        )

    async def _listen(self, socket: ClientConnection) -> None:
        async for frame in socket:
            if self._socket is not socket:
                return
            try:
                if isinstance(frame, bytes):
                    self.on_bytes(frame)
                else:
                    self._hear(json.decode(frame))
            except (LookupError, TypeError, ValueError, struct.error):
                self.venue.figures.count_error("unreadable")
                return
            self.venue.news.tell()

    def _hear(self, message: Message) -> None:
        match message["type"]:
            case "error" if message["id"] is None:
                if message["code"] == "rate_limited":
                    self._imposed_wait = message["retry_after"]
                else:
                    self.venue.figures.count_refusal(message["code"])
            case "ack" | "error":
                if message["id"] in self._answers:
                    self._answers[message["id"]] = message
            case "room":
                if not self.room:
                    if self.entries:
                        self.venue.figures.count_reconnect(time.perf_counter() - self._dropped_at)
                    self.entries += 1
                self.room = message
            case _:
                self.on_message(message)

    def _wait_after(self, failures: int, why: str) -> float:
        """Jitter keeps the clients of a restarted server from all coming back at once."""
        imposed, self._imposed_wait = self._imposed_wait, 0
        if imposed:
            if not self.entries:
                self.venue.patience.spend(imposed, "connections")
            return imposed + random.uniform(0, FIRST_RETRY)
        if not self.entries and failures >= TRIES_TO_GET_IN:
            raise Problem(f"Can't open a room's socket at {self.venue.site.url}: {why}.")
        return min(LONGEST_RETRY, FIRST_RETRY * (1 << failures)) * random.uniform(0.5, 1)
