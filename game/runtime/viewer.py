"""One socket, as its table sees it: a player's or a TV's."""

import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from typing import ClassVar
from uuid import UUID

from django.utils import translation
from msgspec.structs import replace

from game import wire
from game.engines.core import gettext_noop as _
from game.models import ChatLine, Connection, Screen
from game.services import presence, screens, teaching
from game.services.errors import NotAllowed, ShutOut
from game.services.people import Person
from game.services.roster import Roster

from . import frames
from .progress import Progress


class GameChanged(ShutOut):
    """Cards and the arena have sockets of different kinds, at one address."""

    close_code = 4205
    reason = _("This room has changed its game. Connect again.")


@dataclass(eq=False)
class Viewer(ABC):
    """What it may see is looked up anew for every frame, so it never outlives the right to it."""

    language: str
    write: Callable[[str], Awaitable[None]]
    close: Callable[[int], Awaitable[None]]
    _shown_room: wire.Room | None = field(default=None, init=False)
    _shown_state: tuple[object, ...] | None = field(default=None, init=False)

    @property
    @abstractmethod
    def row(self) -> Connection | Screen:
        """What tells other processes of this socket."""

    @property
    @abstractmethod
    def player_id(self) -> int | None: ...

    @abstractmethod
    def arrive(self) -> None:
        """Store the row, or raise ShutOut. It is for a database thread."""

    @abstractmethod
    def come_back(self) -> None:
        """As `arrive`, for a socket that was open all along."""

    @abstractmethod
    def require_welcome(self, roster: Roster) -> None: ...

    @abstractmethod
    def sees_hands(self, roster: Roster) -> bool: ...

    @abstractmethod
    def seat(self, roster: Roster) -> int | None: ...

    @property
    def id(self) -> UUID:
        return self.row.id

    @property
    def room_id(self) -> int:
        return self.row.room_id

    def is_counted(self, roster: Roster) -> bool:
        """If not, it has to `come_back`."""
        return roster.counts(self.id)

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
        seat, sees_hands = self.seat(roster), self.sees_hands(roster)
        is_paused = roster.room.paused_at is not None
        timing = frames.timing(roster, progress)
        shown = (progress.moment, seat, sees_hands, is_paused, timing)
        if shown == self._shown_state:
            return
        self._shown_state = shown
        game, state = progress.game, progress.state
        await self.send(
            wire.State(
                match=progress.match.pk,
                version=progress.version,
                view=game.teaching_view(state) if sees_hands else game.view(state, seat),
                legal=[] if seat is None or is_paused else game.legal(state, seat),
                events=[event.seen_by(seat) for event in progress.events] if with_events else [],
                turn=progress.turn,
                deadline=timing.deadline,
                frozen=timing.frozen,
                stalls_at=timing.stalls_at,
                now=_now(),
                ends_at=timing.ends_at,
                time_left=timing.time_left,
            )
        )

    async def show_chat(self, roster: Roster, lines: Iterable[ChatLine], *, past: bool) -> None:
        for line in lines:
            with translation.override(self.language):
                frame = frames.chat(roster, line, past=past)
            await self.send(frame)


@dataclass(eq=False)
class PlayerViewer(Viewer):
    """Seated or watching."""

    is_for_arena: ClassVar[bool] = False
    connection: Connection
    player: Person
    companion_of: int | None

    @property
    def row(self) -> Connection:
        return self.connection

    @property
    def player_id(self) -> int:
        return self.connection.player_id

    def arrive(self) -> None:
        name, avatar = self.player.get_short_name(), self.player.avatar
        presence.arrive(self.connection, name, avatar, self.companion_of)

    def come_back(self) -> None:
        presence.come_back(self.connection)

    def require_welcome(self, roster: Roster) -> None:
        roster.require_welcome(self.player_id)

    def sees_hands(self, roster: Roster) -> bool:
        return teaching.is_shown_hands(roster, roster.members[self.player_id])

    def seat(self, roster: Roster) -> int | None:
        seat = None if self.connection.only_watches else roster.seat_of(self.player_id)
        return None if seat is None or seat.left else seat.position

    async def show_room(self, roster: Roster, progress: Progress | None) -> None:
        await super().show_room(roster, progress)
        if roster.room.is_arena != self.is_for_arena:
            raise GameChanged

    def require_seat(self, roster: Roster) -> int:
        seat = self.seat(roster)
        if seat is None:
            raise NotAllowed(_("You are watching, so you can't do that."))
        return seat


@dataclass(eq=False)
class ScreenViewer(Viewer):
    """Anyone may be looking at it, so it gets only what is public, whoever's browser it is."""

    screen: Screen

    @property
    def row(self) -> Screen:
        return self.screen

    @property
    def player_id(self) -> None:
        return None

    def arrive(self) -> None:
        screens.switch_on(self.screen)

    def come_back(self) -> None:
        self.arrive()

    def require_welcome(self, roster: Roster) -> None:
        screens.require_welcome(roster, self.screen)

    def sees_hands(self, roster: Roster) -> bool:
        return False

    def seat(self, roster: Roster) -> None:
        return None

    async def show_chat(self, roster: Roster, lines: Iterable[ChatLine], *, past: bool) -> None:
        await super().show_chat(roster, (line for line in lines if line.notice), past=past)


def _now() -> int:
    return int(time.time() * 1000)
