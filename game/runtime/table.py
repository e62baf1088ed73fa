"""A room as this process holds it: a cache of the database, and the sockets to keep told."""

import asyncio
import logging
from collections.abc import Callable
from datetime import UTC, datetime
from uuid import UUID

from game import meters, wire
from game.engines.core import Refused
from game.models import Match, Room
from game.services import matches, snapshots
from game.services.entries import Entry
from game.services.errors import RoomGone, ShutOut, Unavailable
from game.services.readiness import Ready
from game.services.roster import Roster
from game.services.snapshots import Mark, News

from . import database, frames, referee
from .batches import Batches
from .deadlines import only_puts_off
from .gallery import Gallery
from .progress import Progress, Step
from .relay import Relay
from .scene import Scene
from .tasks import quietly
from .viewer import PlayerViewer, Viewer

logger = logging.getLogger(__name__)


class Table:
    """One thing happens at a time, and nobody is told of it before it is committed.

    `follower` is given each new roster, and None once the room is gone. `changed` is set
    whenever something may have become due sooner.
    """

    roster: Roster

    def __init__(self, room_id: int, batches: Batches, relay: Relay) -> None:
        self.room_id = room_id
        self.progress: Progress | None = None
        self.gallery = Gallery()
        self.changed = asyncio.Event()
        self.mark: Mark | None = None
        self.follower: Callable[[Roster | None], None] | None = None
        self._batches = batches
        self._relay = relay
        self._other_processes: set[UUID] = set()
        self._lock = asyncio.Lock()

    @property
    def acts_first(self) -> bool:
        """True in one of the processes that have sockets in the room."""
        return all(self._relay.process_id < other for other in self._other_processes)

    async def admit(self, viewer: Viewer) -> None:
        async with self._lock:
            await self._catch_up()
            self.gallery.admit(viewer, Scene(self.roster, self.progress))

    async def refresh(self, wanted: Mark | None = None) -> None:
        """Read what is new and pass it on, unless the table has already reached `wanted`."""
        async with self._lock:
            if wanted and self.mark and wanted.revision > self.mark.revision:
                await self._read_room()
            elif wanted is None or self.is_behind(wanted):
                await self._catch_up()

    def is_behind(self, mark: Mark) -> bool:
        return self.mark is None or mark.is_ahead_of(self.mark) or self._may_miss_readiness()

    async def resend(self, viewer: Viewer, prepare: Callable[[], None] | None = None) -> None:
        """`prepare` may change what the viewer sees, with no move coming in between."""
        async with self._lock:
            await self._catch_up()
            viewer.require_welcome(self.roster)
            if prepare:
                prepare()
            viewer.show_all(Scene(self.roster, self.progress))

    async def play(self, viewer: PlayerViewer, sent: wire.Move) -> None:
        """Make a person's move and acknowledge it, or raise Refused."""
        arrived = datetime.now(UTC)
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
                if step and await self._batches.append(step.draft):
                    viewer.send(wire.Ack(sent.id, step.after.version))
                    await self._advance(step)
                    meters.MOVE_SECONDS.observe((datetime.now(UTC) - arrived).total_seconds())
                    return
                await self._catch_up()
                is_fresh = True
                if version := await referee.version_made_by(self.progress, viewer, sent):
                    viewer.send(wire.Ack(sent.id, version))
                    return
                if step and self.mark == judged_at:
                    raise Unavailable

    async def mark_ready(self, viewer: PlayerViewer) -> bool:
        """The usual case, between rounds. False leaves any other to `matches.mark_ready`."""
        async with self._lock:
            seat, progress = viewer.seat(self.roster), self.progress
            if seat is None or not (progress and progress.awaits_deal and self.mark):
                return False
            ready = Ready(self.room_id, self.mark.revision, seat, progress.moment)
            if not await self._batches.mark_ready(ready):
                return False
            self._relay.tell(self._other_processes, self.room_id, self.mark)
            await self._show_ready({seat}, progress.moment)
            return True

    async def react(self, viewer: PlayerViewer, name: wire.ReactionName) -> None:
        """Show it to whoever is here now, on every process. Nothing keeps it."""
        await self.refresh()
        viewer.require_welcome(self.roster)
        reaction = frames.reaction(self.roster, self.roster.require_voice(viewer.player_id), name)
        self._relay.pass_on(self.room_id, reaction)
        await self.show_reaction(reaction)

    async def show_reaction(self, reaction: wire.Reaction) -> None:
        async with self._lock:
            await self.gallery.show_reaction(reaction)

    async def act(self, planned_at: Mark | None, make: Callable[[Progress], Step]) -> None:
        """Take a step that the room itself planned, unless anything has happened since."""
        async with self._lock:
            await self._catch_up()
            if self.mark != planned_at or self.progress is None:
                return
            step = make(self.progress)
            if await self._batches.append(step.draft):
                await self._advance(step)
                return
            await self._catch_up()
            if self.mark == planned_at:
                logger.error("The database won't take a move", extra={"room_id": self.room_id})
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
        meters.MOVES.labels(step.after.game.slug, step.draft.row.source).inc()
        if step.draft.outcome:
            # The last move also changed the room, and that is read back with it.
            await quietly(self._read_room())
            return
        await self._show_moves([step.after], tell=self._other_processes)

    async def _catch_up(self) -> None:
        rows = self.mark and await self._batches.moves_since((self.room_id, self.mark))
        if rows is None:
            await self._read_room()
            return
        await self._show_moves(self._steps(self.roster.room.match, rows), tell=set())
        if self.progress and self._may_miss_readiness():
            moment = self.progress.moment
            await self._show_ready(await self._batches.who_is_ready((self.room_id, moment)), moment)

    def _may_miss_readiness(self) -> bool:
        """No mark tells of it."""
        return bool(self._other_processes and self.progress and self.progress.awaits_deal)

    async def _show_ready(self, positions: set[int], moment: str) -> None:
        seats = [self.roster.seats[position] for position in positions]
        if newly_ready := [seat for seat in seats if seat.ready_for != moment]:
            for seat in newly_ready:
                seat.ready_for = moment
            self.changed.set()
            await self.gallery.show_room(Scene(self.roster, self.progress))

    async def _show_moves(self, steps: list[Progress], tell: set[UUID]) -> None:
        for progress in steps:
            self.progress = progress
            mark = self._note_change(wakes_clock=not only_puts_off(self.roster, progress))
            self._relay.tell(tell, self.room_id, mark)
            scene = Scene(self.roster, progress, is_news=True)
            if progress.ordered.seat is None:
                await self.gallery.show_news(scene)
            else:
                await self.gallery.show_move(scene)

    async def _read_room(self) -> None:
        news, gallery = await self._news(), self.gallery
        if self.mark and self.roster.members.keys() - news.roster.members.keys():
            # Someone has been deleted, or has logged in, and their lines went or changed with them.
            lines = await database.call(snapshots.chat_until, self.room_id, gallery.last_chat_line)
            gallery.keep_chat(lines, afresh=True)
        roster, match = news.roster, news.roster.room.match
        steps = self._steps(match, news.moves)
        self.roster, self.progress = roster, steps[-1] if steps else self._progress_in(match)
        gallery.keep_chat(news.chat)
        known, self._other_processes = self._other_processes, roster.processes()
        self._other_processes.discard(self._relay.process_id)
        # A newcomer may have read the room just before a move that was told only to the others.
        self._relay.tell(self._other_processes - known, self.room_id, self._note_change())
        if self.follower:
            self.follower(roster)
        moves = [Scene(roster, progress, is_news=True) for progress in steps]
        await gallery.show_news(Scene(roster, self.progress), moves, news.chat)

    async def _news(self) -> News:
        last_line = self.gallery.last_chat_line
        try:
            news = await database.call(snapshots.news_since, self.room_id, self.mark, last_line)
            if news.roster.room.status == Room.Status.EXPIRED:
                raise RoomGone
        except ShutOut as reason:
            for viewer in self.gallery.viewers:
                await self.gallery.turn_out(viewer, reason.close_code)
            if self.follower:
                self.follower(None)
            raise
        return news

    def _progress_in(self, match: Match | None) -> Progress | None:
        return self.progress if self.progress and self.progress.match == match else None

    def _steps(self, match: Match | None, rows: list[Entry]) -> list[Progress]:
        """Where each of these moves left the match."""
        steps, progress = [], self._progress_in(match)
        for row in rows:
            assert match, "Only a match has moves."
            steps.append(progress := Progress.read(match, row, progress))
        return steps

    def _note_change(self, *, wakes_clock: bool = True) -> Mark:
        room = self.roster.room
        version = self.progress.version if self.progress else -1
        self.mark = Mark(room.revision, room.match_id, version)
        if wakes_clock:
            self.changed.set()
        return self.mark
