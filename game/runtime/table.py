"""A room as this process holds it: a cache of the database, and the sockets to keep told."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable

from django.utils import timezone

from game import wire
from game.engines.core import Refused
from game.models import ChatLine, Room
from game.services import matches, snapshots
from game.services.errors import RoomGone, ShutOut, Unavailable
from game.services.roster import Roster
from game.services.snapshots import CHAT_HISTORY, Mark, News

from . import database, frames, referee
from .progress import Progress, Step
from .relay import Relay
from .tasks import quietly
from .viewer import PlayerViewer, Viewer
from .writer import MoveWriter

logger = logging.getLogger(__name__)


class Table:
    """One thing happens at a time, and nobody is told of it before it is committed.

    `follower` is given each new roster, and None once the room is gone.
    """

    roster: Roster

    def __init__(self, room_id: int, writer: MoveWriter, relay: Relay) -> None:
        self.room_id = room_id
        self.progress: Progress | None = None
        self.viewers: list[Viewer] = []
        self.changed = asyncio.Event()
        self.mark: Mark | None = None
        self.follower: Callable[[Roster | None], None] | None = None
        self._writer = writer
        self._relay = relay
        self._chat: deque[ChatLine] = deque(maxlen=CHAT_HISTORY)
        self._lock = asyncio.Lock()

    async def admit(self, viewer: Viewer) -> None:
        async with self._lock:
            await self._catch_up()
            viewer.require_welcome(self.roster)
            self.viewers.append(viewer)
            await viewer.show_all(self.roster, self.progress)
            await viewer.show_chat(self.roster, self._chat, past=True)

    def dismiss(self, viewer: Viewer) -> None:
        # A new list, since the old one may be in the middle of a broadcast.
        self.viewers = [other for other in self.viewers if other is not viewer]

    async def turn_out(self, viewer: Viewer, close_code: int) -> None:
        self.dismiss(viewer)
        await viewer.close(close_code)

    async def refresh(self, wanted: Mark | None = None) -> None:
        """Read what is new and pass it on, unless the table has already reached `wanted`."""
        async with self._lock:
            if wanted is None or self.is_behind(wanted):
                await self._catch_up()

    def is_behind(self, mark: Mark) -> bool:
        return self.mark is None or mark.is_ahead_of(self.mark)

    async def resend(self, viewer: Viewer, prepare: Callable[[], None] | None = None) -> None:
        """`prepare` may change what the viewer sees, with no move coming in between."""
        async with self._lock:
            await self._catch_up()
            viewer.require_welcome(self.roster)
            if prepare:
                prepare()
            await viewer.show_all(self.roster, self.progress)

    async def play(self, viewer: PlayerViewer, sent: wire.Move) -> None:
        """Make a person's move and acknowledge it, or raise Refused."""
        arrived = timezone.now()
        async with self._lock:
            is_fresh = False
            while True:
                judged_at = self.mark
                try:
                    step = referee.judge(self.roster, self.progress, viewer, sent, arrived)
                except Refused:
                    # A refusal stands only against the latest state, and never for a resend.
                    if is_fresh:
                        raise
                    step = None
                if step and await self._writer.write(step.draft):
                    await viewer.send(wire.Ack(sent.id, step.after.version))
                    await self._advance(step)
                    return
                await self._catch_up()
                is_fresh = True
                if version := await referee.version_made_by(self.progress, viewer, sent):
                    await viewer.send(wire.Ack(sent.id, version))
                    return
                if step and self.mark == judged_at:
                    raise Unavailable

    async def react(self, viewer: PlayerViewer, name: wire.ReactionName) -> None:
        """Show it to whoever is here now, on every process. Nothing keeps it."""
        await self.refresh()
        viewer.require_welcome(self.roster)
        reaction = frames.reaction(self.roster, self.roster.require_voice(viewer.player_id), name)
        self._relay.pass_on(self.room_id, reaction)
        await self.show_reaction(reaction)

    async def show_reaction(self, reaction: wire.Reaction) -> None:
        async with self._lock:
            await self._broadcast(lambda viewer: viewer.send(reaction))

    async def act(self, planned_at: Mark | None, make: Callable[[Progress], Step]) -> None:
        """Take a step that the room itself planned, unless anything has happened since."""
        async with self._lock:
            await self._catch_up()
            if self.mark != planned_at or self.progress is None:
                return
            step = make(self.progress)
            if await self._writer.write(step.draft):
                await self._advance(step)
                return
            await self._catch_up()
            if self.mark == planned_at:
                logger.error("The database won't take the next move in room %s", self.room_id)
                raise Unavailable

    async def go_on(self, after: Progress) -> None:
        """Deal the round or the rematch that follows `after`, unless someone has done so."""
        if after.is_over:
            await database.call(matches.rematch, self.room_id, after.match.pk)
            await self.refresh()
            return
        while self.progress and self.progress.moment == after.moment:
            await self.act(self.mark, Progress.deal)

    async def _advance(self, step: Step) -> None:
        """Pass on a committed step. It has had its ack, so no refusal may come of this."""
        if step.draft.outcome:
            # The last move also changed the room, and that is read back with it.
            await quietly(self._catch_up())
            return
        self.progress = step.after
        self._relay.announce(self.room_id, self._note_change())

        async def show(viewer: Viewer) -> None:
            if step.draft.row.seat is None:
                await viewer.show_room(self.roster, step.after)
            await viewer.show_state(self.roster, step.after, with_events=True)

        await self._broadcast(show)

    async def _catch_up(self) -> None:
        last_line = self._chat[-1].pk if self._chat else 0
        try:
            news = await database.call(snapshots.news_since, self.room_id, self.mark, last_line)
            if news.roster and news.roster.room.status == Room.Status.EXPIRED:
                raise RoomGone
        except ShutOut as reason:
            for viewer in self.viewers:
                await self.turn_out(viewer, reason.close_code)
            if self.follower:
                self.follower(None)
            raise
        if self.mark and news.roster and self.roster.members.keys() - news.roster.members.keys():
            # Someone has been deleted, or has logged in, and their lines went or changed with them.
            lines = await database.call(snapshots.chat_until, self.room_id, last_line)
            self._chat = deque(lines, CHAT_HISTORY)
        if news.roster or news.moves:
            steps = self._learn(news)
            if self.follower:
                self.follower(self.roster)
            await self._tell(news, steps)

    def _learn(self, news: News) -> list[Progress]:
        """Bring the cache up to date, and return where each new move left the match."""
        roster = news.roster or self.roster
        match = roster.room.match
        progress = self.progress if self.progress and self.progress.match == match else None
        steps = []
        if match:
            for row in news.moves:
                progress = Progress.read(match, row, progress)
                steps.append(progress)
        self.roster, self.progress = roster, progress
        if struck := {line.strikes for line in news.chat if line.strikes}:
            self._chat = deque((one for one in self._chat if one.pk not in struck), CHAT_HISTORY)
        self._chat.extend(news.chat)
        self._note_change()
        return steps

    async def _tell(self, news: News, steps: list[Progress]) -> None:
        async def show(viewer: Viewer) -> None:
            viewer.require_welcome(self.roster)
            await viewer.show_room(self.roster, self.progress)
            for progress in steps:
                await viewer.show_state(self.roster, progress, with_events=True)
            if self.progress:
                await viewer.show_state(self.roster, self.progress, with_events=False)
            await viewer.show_chat(self.roster, news.chat, past=False)

        await self._broadcast(show)

    async def _broadcast(self, show: Callable[[Viewer], Awaitable[None]]) -> None:
        """A socket that can't be told is closed, and the others never notice."""
        for viewer in self.viewers:
            try:
                await show(viewer)
            except ShutOut as reason:
                await self.turn_out(viewer, reason.close_code)
            except Exception:
                logger.exception("A socket in room %s can't be kept up to date", self.room_id)
                await self.turn_out(viewer, Unavailable.close_code)

    def _note_change(self) -> Mark:
        room = self.roster.room
        self.mark = Mark(
            room.revision, room.match_id, self.progress.version if self.progress else -1
        )
        self.changed.set()
        return self.mark
