"""A person at a table, whose program does as docs/protocol.md asks: reconnect and resend."""

import asyncio
import json
from contextlib import suppress
from dataclasses import dataclass, field

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from game.engines.catalog import GAMES
from tests.cluster.chaos.ledger import Moment, SentMove, fingerprint
from tests.support.any_game import pick_move

THINKING_SECONDS = (0.05, 0.4)
WHIMS = 0.1
"""The share of turns on which any legal move will do."""
DAWDLES = 0.05
"""The share of timed turns on which the move races the clock."""
FINAL_CLOSE_CODES = {4401, 4403, 4404, 4409, 4410, 4423}
EXPECTED_ERRORS = {"stale", "illegal_move", "not_allowed", "unavailable"}


@dataclass(eq=False)
class Link:
    """One socket. `waiting` has, for each request in flight, its id and if it had an ack before."""

    socket: ClientConnection
    moments: list[Moment]
    room: dict | None = None
    state: dict | None = None
    waiting: list[tuple[str, bool]] = field(default_factory=list)
    is_open: bool = True
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def moment(self):
        return Moment(self.state["match"], self.state["version"]) if self.state else Moment()

    async def until(self, condition):
        """Wait for `condition()`, or for the socket to close."""
        while self.is_open and not condition():
            self.changed.clear()
            await self.changed.wait()

    def cut(self):
        """End it with no goodbye, as a lost network does."""
        self.socket.transport.abort()


class Player:
    def __init__(self, guest, code, servers, ledger, chance, spawn):
        self.code = code
        self.link = None
        self.is_finishing = False
        """Plays the match out quickly, and asks for no other."""
        self.is_away = False
        self.mischief = None
        """Called with the next move, in place of plainly sending it."""
        self.chance = chance
        self._guest, self._servers, self._ledger, self._spawn = guest, servers, ledger, spawn
        self._server = guest.server
        self._known = Moment()
        self._unsettled = []
        self._last_acknowledged = None
        self._considered = None
        self._requests = 0

    @property
    def is_done(self):
        """Whether the match is over, with no rematch asked for and nothing in flight."""
        link = self.link
        if not (link and link.is_open and link.state) or link.waiting or self._unsettled:
            return False
        return link.room["status"] == "finished" and not _is_anyone_ready(link.room)

    async def play(self):
        while True:
            hurry = 10 if self.is_finishing else 1
            await asyncio.sleep(self.chance.uniform(*THINKING_SECONDS) / hurry)
            link = self.link
            if link and link.is_open:
                if link.state and not link.waiting:
                    await self._act(link)
            elif not self.is_away and (link := await self.open_link()):
                old, self.link = self.link, link
                if old:
                    old.cut()

    async def open_link(self):
        """A socket on the server after the last one tried, or None if that one is down."""
        self._server = self._servers[self._servers.index(self._server) - 1]
        url = f"ws://127.0.0.1:{self._server.port}/ws/v1/rooms/{self.code}"
        known = self._known
        try:
            socket = await connect(
                url, additional_headers=self._guest.headers, proxy=None, ping_interval=None
            )
        except (OSError, WebSocketException):
            return None
        link = Link(socket, [known])
        self._ledger.sockets.append(link.moments)
        self._spawn(self._listen(link))
        return link

    def new_move(self, link, move):
        sent = SentMove(self._guest.id, self._new_id(), link.moment, move)
        self._ledger.moves[sent.id] = sent
        self._unsettled.append(sent)
        return sent

    async def send_move(self, link, sent):
        sent.copies += 1
        link.waiting.append((sent.id, bool(sent.acks)))
        await _send(link, type="move", id=sent.id, version=sent.chosen_at.version, move=sent.move)

    async def resend_acknowledged(self, link):
        sent = self._last_acknowledged
        if sent and sent.chosen_at.match == link.moment.match:
            await self.send_move(link, sent)

    async def _act(self, link):
        # An id belongs to its match, so a move that the rematch overtook is given up.
        self._unsettled = [it for it in self._unsettled if it.chosen_at.match >= link.moment.match]
        if self._unsettled:
            for sent in list(self._unsettled):
                await self.send_move(link, sent)
        elif link.state["turn"] is None:
            await self._go_on(link)
        elif link.state["legal"] and (move := await self._choose(link)):
            mischief, self.mischief = self.mischief, None
            if mischief:
                await mischief(self, link, move)
            else:
                await self.send_move(link, move)

    async def _choose(self, link):
        room, state = link.room, link.state
        is_on_turn = state["turn"] == room["seat"]
        if not is_on_turn and self._considered == link.moment:
            return None
        self._considered = link.moment
        if self._happens(WHIMS):
            move = self.chance.choice(state["legal"])
        else:
            move = pick_move(GAMES[room["game"]], room, state, self.chance)
        sent = move and self.new_move(link, move)
        if is_on_turn and state["deadline"] and self._happens(DAWDLES):
            left = (state["deadline"] - state["now"]) / 1000
            await asyncio.sleep(left + self.chance.uniform(-0.5, 0.1))
        return sent

    def _happens(self, share):
        return not self.is_finishing and self.chance.random() < share

    async def _go_on(self, link):
        room = link.room
        is_wanted = room["status"] == "playing" or not self.is_finishing or _is_anyone_ready(room)
        if is_wanted and not room["seats"][room["seat"]]["ready"]:
            request_id = self._new_id()
            link.waiting.append((request_id, False))
            await _send(link, type="next", id=request_id)

    async def _listen(self, link):
        try:
            with suppress(ConnectionClosed):
                async for text in link.socket:
                    self._hear(link, json.loads(text))
                    link.changed.set()
            if link.socket.close_code in FINAL_CLOSE_CODES:
                self._ledger.surprises.append(f"{self.code}: closed with {link.socket.close_code}")
        finally:
            link.is_open = False
            link.changed.set()
            link.cut()

    def _hear(self, link, frame):
        if frame["type"] == "room":
            link.room = frame
        elif frame["type"] == "state":
            link.state = frame
            link.moments.append(link.moment)
            self._known = max(self._known, link.moment)
            self._ledger.views.add((link.moment, link.room["seat"], fingerprint(frame["view"])))
        elif frame["type"] in ("ack", "error"):
            self._hear_answer(link, frame)

    def _hear_answer(self, link, answer):
        code = answer.get("code")
        expected_id, had_ack = link.waiting.pop(0) if link.waiting else (None, False)
        if answer["id"] != expected_id or (code and code not in EXPECTED_ERRORS):
            self._ledger.surprises.append(f"{self.code}: waiting for {expected_id}, got {answer}")
        if code:
            self._ledger.errors[code] += 1
        sent = self._ledger.moves.get(answer["id"])
        if sent is None or code == "unavailable":
            return
        if sent in self._unsettled:
            self._unsettled.remove(sent)
        if code:
            sent.refusals += 1
            if had_ack and link.moment.match == sent.chosen_at.match:
                sent.refused_after_ack = code
            return
        self._ledger.acknowledged += not sent.acks
        sent.acks.append(answer["version"])
        self._last_acknowledged = sent
        self._known = max(self._known, Moment(sent.chosen_at.match, answer["version"]))

    def _new_id(self):
        self._requests += 1
        return f"{self._guest.id}-{self._requests}"


async def _send(link, **request):
    with suppress(ConnectionClosed):
        await link.socket.send(json.dumps(request))


def _is_anyone_ready(room):
    return any(seat["ready"] for seat in room["seats"])
