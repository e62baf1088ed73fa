"""One socket, as its table sees it."""

import time
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass

from django.utils import translation
from msgspec.structs import replace

from game import wire
from game.engines.core import gettext_noop as _
from game.models import ChatLine, Connection
from game.services.errors import NotAllowed
from game.services.roster import Roster

from . import frames
from .progress import Progress


@dataclass(eq=False)
class Viewer:
    """Its seat is looked up anew for every frame, so it never outlives the right to it."""

    connection: Connection
    name: str
    avatar: str
    language: str
    write: Callable[[str], Awaitable[None]]
    close: Callable[[int], Awaitable[None]]
    _shown_room: wire.Room | None = None
    _shown_state: tuple[object, ...] | None = None

    @property
    def player_id(self) -> int:
        return self.connection.player_id

    def seat(self, roster: Roster) -> int | None:
        seat = None if self.connection.only_watches else roster.seat_of(self.player_id)
        return None if seat is None or seat.left else seat.position

    def require_seat(self, roster: Roster) -> int:
        seat = self.seat(roster)
        if seat is None:
            raise NotAllowed(_("You are watching, so you can't do that."))
        return seat

    async def send(self, frame: wire.Frame) -> None:
        await self.write(wire.encode(frame))

    async def show_all(self, roster: Roster, progress: Progress | None) -> None:
        self._shown_room = self._shown_state = None
        await self.show_room(roster, progress)
        if progress:
            await self.show_state(roster, progress, with_events=False)

    async def show_room(self, roster: Roster, progress: Progress | None) -> None:
        with translation.override(self.language):
            room = frames.room(roster, progress, self.player_id, self.seat(roster))
        if room != self._shown_room:
            self._shown_room = room
            await self.send(replace(room, now=_now()))

    async def show_state(self, roster: Roster, progress: Progress, *, with_events: bool) -> None:
        seat = self.seat(roster)
        is_paused = roster.room.paused_at is not None
        timing = frames.timing(roster, progress)
        shown = (progress.moment, seat, is_paused, timing)
        if shown == self._shown_state:
            return
        self._shown_state = shown
        await self.send(
            wire.State(
                match=progress.match.pk,
                version=progress.version,
                view=progress.game.view(progress.state, seat),
                legal=[]
                if seat is None or is_paused
                else progress.game.legal(progress.state, seat),
                events=[event.seen_by(seat) for event in progress.events] if with_events else [],
                turn=progress.turn,
                deadline=timing.deadline,
                frozen=timing.frozen,
                stalls_at=timing.stalls_at,
                now=_now(),
            )
        )

    async def show_chat(self, roster: Roster, lines: Iterable[ChatLine], *, past: bool) -> None:
        for line in lines:
            with translation.override(self.language):
                frame = frames.chat(roster, line, past=past)
            await self.send(frame)


def _now() -> int:
    return int(time.time() * 1000)
