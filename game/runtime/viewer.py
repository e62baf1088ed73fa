"""One socket, as its table sees it: a player's or a TV's."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from typing import ClassVar, Protocol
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
from .scene import Scene


class Line(Protocol):
    """A way to write to a client that never waits or raises.

    It may hand text frames to `shortcut`, which says whether it has dealt with them.
    """

    shortcut: Callable[[bytes], bool] | None

    def tell(self, text: bytes) -> None:
        """Send it, however far behind the client is."""

    def offer(self, snapshot: bytes) -> bool:
        """Send it now, or return False if the client is behind."""


class GameChanged(ShutOut):
    """Cards and the arena have sockets of different kinds, at one address."""

    close_code = 4205
    reason = _("This room has changed its game. Connect again.")


@dataclass(eq=False)
class Viewer(ABC):
    """What it may see is looked up anew for every frame, so it never outlives the right to it."""

    language: str
    line: Line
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

    def send(self, frame: wire.Frame) -> None:
        self.line.tell(wire.encode(frame))

    def show_all(self, scene: Scene) -> None:
        self._shown_room = self._shown_state = None
        self.show_room(scene)
        self.show_state(scene)

    def show_room(self, scene: Scene) -> None:
        room = scene.room(self.language, self.player_id, self.seat(scene.roster))
        if room != self._shown_room:
            self._shown_room = room
            self.send(replace(room, now=scene.now))

    def show_state(self, scene: Scene) -> None:
        if (play := scene.play) is None:
            return
        seat = self.seat(scene.roster)
        sees_hands = seat is None and self.sees_hands(scene.roster)
        shown = (play.outline, seat, sees_hands)
        if shown != self._shown_state:
            self._shown_state = shown
            self.send(play.state(seat, sees_hands))

    def show_chat(self, roster: Roster, lines: Iterable[ChatLine], *, past: bool) -> None:
        for line in lines:
            with translation.override(self.language):
                self.send(frames.chat(roster, line, past=past))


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

    def show_room(self, scene: Scene) -> None:
        super().show_room(scene)
        if scene.roster.room.is_arena != self.is_for_arena:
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

    def show_chat(self, roster: Roster, lines: Iterable[ChatLine], *, past: bool) -> None:
        super().show_chat(roster, (line for line in lines if line.notice), past=past)
