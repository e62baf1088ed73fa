"""A socket in an arena."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, Protocol

from game.runtime.viewer import PlayerViewer
from game.services import presence
from game.services.roster import Roster


class Line(Protocol):
    """A way to write to a client from inside a tick. It never waits or raises.

    It may hand text frames to `shortcut`, which says whether it has dealt with them.
    """

    shortcut: Callable[[bytes], bool] | None

    def offer(self, frame: bytes) -> bool:
        """Send it now, or return False if the client is behind."""

    def tell(self, text: str) -> None:
        """Send it, however far behind the client is."""


@dataclass(eq=False)
class ArenaViewer(PlayerViewer):
    """`is_in_step` says that it got the last snapshot, and so needs only what has changed."""

    is_for_arena: ClassVar[bool] = True
    hero: str
    line: Line
    is_in_step: bool = False

    def arrive(self) -> None:
        name, avatar = self.player.get_short_name(), self.player.avatar
        presence.arrive(self.connection, name, avatar, self.companion_of, hero=self.hero)

    def is_counted(self, roster: Roster) -> bool:
        """Play now, or a change of game and back that went unseen here, only holds its seat."""
        seat = self.seat(roster)
        return super().is_counted(roster) and (seat is None or bool(roster.seats[seat].hero))
