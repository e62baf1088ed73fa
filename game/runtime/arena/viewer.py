"""A socket in an arena."""

from dataclasses import dataclass
from typing import ClassVar

from game.runtime.viewer import PlayerViewer
from game.services import presence
from game.services.roster import Roster


@dataclass(eq=False)
class ArenaViewer(PlayerViewer):
    """`is_in_step` says that it got the last snapshot, and so needs only what has changed."""

    is_for_arena: ClassVar[bool] = True
    hero: str
    is_in_step: bool = False

    def arrive(self) -> None:
        name, avatar = self.player.get_short_name(), self.player.avatar
        presence.arrive(self.connection, name, avatar, self.companion_of, hero=self.hero)

    def is_counted(self, roster: Roster) -> bool:
        """Play now, or a change of game and back that went unseen here, only holds its seat."""
        seat = self.seat(roster)
        return super().is_counted(roster) and (seat is None or bool(roster.seats[seat].hero))
