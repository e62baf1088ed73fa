"""Word to the other processes that a room has moved on, reactions and arenas' letters.

Any of it may be lost.
"""

import asyncio
import logging
import sys
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import Any
from uuid import UUID

from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import channel_layers
from msgspec.structs import astuple
from redis import RedisError

from game.services.snapshots import Mark
from game.wire import Reaction

from .tasks import spawn

PATIENCE_SECONDS = 2.0
BEAT_SECONDS = 1.0
WAITING_REACTIONS = 200

logger = logging.getLogger(__name__)


class Relay:
    """This process's one channel, in its own group and that of each room with a table here."""

    def __init__(
        self,
        process_id: UUID,
        on_notice: Callable[[int, Mark], None],
        on_reaction: Callable[[int, Reaction], None],
        on_letter: Callable[[UUID, bytes], None],
    ) -> None:
        self.is_wanted = DEFAULT_CHANNEL_LAYER in channel_layers
        self.process_id = process_id
        self._on_notice = on_notice
        self._on_reaction = on_reaction
        self._on_letter = on_letter
        self._layer: Any = None
        self._channel = ""
        self._rooms: set[int] = set()
        self._outbox: dict[int, Mark] = {}
        self._reactions: deque[tuple[int, Reaction]] = deque(maxlen=WAITING_REACTIONS)
        self._letters: dict[UUID, list[bytes]] = {}
        self._notices: dict[UUID, dict[int, Mark]] = {}
        self._has_letters = asyncio.Event()
        self._has_mail = asyncio.Event()
        self._is_broken = asyncio.Event()

    @property
    def is_down(self) -> bool:
        return self.is_wanted and self._layer is None

    async def join(self, room_id: int) -> None:
        self._rooms.add(room_id)
        if self._layer:
            await self._attempt(self._layer.group_add(_group(room_id), self._channel))

    async def leave(self, room_id: int) -> None:
        self._rooms.discard(room_id)
        if self._layer:
            await self._attempt(self._layer.group_discard(_group(room_id), self._channel))

    def announce(self, room_id: int, mark: Mark) -> None:
        """To whichever processes have the room. It never waits, and nor do the three below."""
        if self._layer:
            waiting = self._outbox.get(room_id)
            if waiting is None or mark.is_ahead_of(waiting):
                self._outbox[room_id] = mark
            self._has_mail.set()

    def tell(self, processes: Iterable[UUID], room_id: int, mark: Mark) -> None:
        """For a table that knows who else has its room: often nobody, and Redis hears nothing."""
        if self._layer:
            for process_id in processes:
                self._notices.setdefault(process_id, {})[room_id] = mark
                self._has_letters.set()

    def pass_on(self, room_id: int, reaction: Reaction) -> None:
        if self._layer:
            self._reactions.append((room_id, reaction))
            self._has_mail.set()

    def post(self, process_id: UUID, letter: bytes) -> None:
        """All that is waiting for one process goes to it in one message."""
        if self._layer:
            self._letters.setdefault(process_id, []).append(letter)
            self._has_letters.set()

    async def run(self) -> None:
        """Keep the layer alive. After any fault it is emptied and opened afresh."""
        if not self.is_wanted:
            return
        # One for good: the event loop never lets go of a layer that has been used on it.
        layer = channel_layers.make_backend(DEFAULT_CHANNEL_LAYER)
        logging.getLogger("channels_redis.pubsub").addFilter(self._take_over_outage)
        while True:
            self._is_broken.clear()
            await self._attempt(layer.flush())
            if not self._is_broken.is_set():
                await self._attempt(self._open(layer))
            if self._layer:
                await self._serve(layer)
            await asyncio.sleep(BEAT_SECONDS)

    def _take_over_outage(self, record: logging.LogRecord) -> bool:
        """The layer tells of a lost subscription only by logging a traceback every second."""
        is_outage = bool(record.exc_info) and isinstance(sys.exception(), RedisError | OSError)
        if is_outage:
            self._is_broken.set()
        return not is_outage

    async def _open(self, layer: Any) -> None:
        self._channel = await layer.new_channel()
        await layer.group_add(_process_group(self.process_id), self._channel)
        self._layer = layer

    async def _serve(self, layer: Any) -> None:
        jobs = (self._listen(layer), self._publish(layer), self._deliver(layer), self._rejoin())
        work = [spawn(job) for job in jobs]
        await self._is_broken.wait()
        logger.warning("Redis is unavailable; rooms are read from the database until it is back")
        self._layer = None
        self._reactions.clear()
        self._letters.clear()
        self._notices.clear()
        for task in work:
            task.cancel()

    async def _rejoin(self) -> None:
        for room_id in list(self._rooms):
            if room_id in self._rooms:
                await self.join(room_id)

    async def _listen(self, layer: Any) -> None:
        # Our own beats keep this fed, so a long silence means a dead subscription.
        while not self._is_broken.is_set():
            notice = await self._attempt(layer.receive(self._channel), 5 * BEAT_SECONDS)
            match notice:
                case {"type": "notice", "room": room_id, "mark": mark}:
                    self._on_notice(room_id, Mark(*mark))
                case {"type": "notices", "marks": marks}:
                    for room_id, *mark in marks:
                        self._on_notice(room_id, Mark(*mark))
                case {"type": "reaction", "room": room_id} if notice["sender"] != self._channel:
                    self._on_reaction(room_id, Reaction(*notice["reaction"]))
                case {"type": "letters", "sender": sender, "letters": letters}:
                    for letter in letters:
                        self._on_letter(UUID(sender), letter)

    async def _deliver(self, layer: Any) -> None:
        while not self._is_broken.is_set():
            await self._has_letters.wait()
            self._has_letters.clear()
            notices, self._notices = self._notices, {}
            for process_id, rooms in notices.items():
                told = {"type": "notices", "marks": [[room, *mark] for room, mark in rooms.items()]}
                await self._attempt(layer.group_send(_process_group(process_id), told))
            waiting, self._letters = self._letters, {}
            for process_id, letters in waiting.items():
                message = {"type": "letters", "sender": self.process_id.hex, "letters": letters}
                await self._attempt(layer.group_send(_process_group(process_id), message))

    async def _publish(self, layer: Any) -> None:
        while not self._is_broken.is_set():
            with suppress(TimeoutError):
                async with asyncio.timeout(BEAT_SECONDS):
                    await self._has_mail.wait()
            self._has_mail.clear()
            mail, self._outbox = self._outbox, {}
            for room_id, mark in mail.items():
                notice = {"type": "notice", "room": room_id, "mark": list(mark)}
                await self._attempt(layer.group_send(_group(room_id), notice))
            await self._publish_reactions(layer)
            if not mail.keys() & self._rooms:
                await self._attempt(layer.send(self._channel, {"type": "beat"}))

    async def _publish_reactions(self, layer: Any) -> None:
        """Only those that are waiting now, so that a stream of them can't hold up a notice."""
        waiting = list(self._reactions)
        self._reactions.clear()
        for room_id, reaction in waiting:
            about = {"room": room_id, "sender": self._channel, "reaction": astuple(reaction)}
            await self._attempt(layer.group_send(_group(room_id), {"type": "reaction", **about}))

    async def _attempt(self, step: Awaitable[Any], seconds: float = PATIENCE_SECONDS) -> Any:
        try:
            async with asyncio.timeout(seconds):
                return await step
        except Exception:
            logger.debug("The channel layer failed", exc_info=True)
            self._is_broken.set()
            return None


def _group(room_id: int) -> str:
    return f"room.{room_id}"


def _process_group(process_id: UUID) -> str:
    return f"process.{process_id.hex}"
