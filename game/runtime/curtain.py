"""The socket of a game on one device, which shows one person's cards at a time, or nobody's."""

from contextlib import suppress
from dataclasses import dataclass

from game.engines.core import gettext_noop as _
from game.services import presence
from game.services.errors import NotAllowed
from game.services.roster import Roster

from .progress import Progress
from .scene import Scene
from .viewer import PlayerViewer


@dataclass(eq=False)
class CurtainedViewer(PlayerViewer):
    """While the curtain hides the hands it has no seat, and so is told what a watcher is.

    `resumes` is the seat whose hand the page was showing when it lost its last socket.
    """

    resumes: int | None = None
    _shown_seat: int | None = None
    _shown_since: str = ""

    def arrive(self) -> None:
        presence.connect(self.connection)

    def come_back(self) -> None:
        self.arrive()

    def seat(self, roster: Roster) -> int | None:
        people = [seat.position for seat in roster.seats if seat.shared]
        return people[0] if len(people) == 1 else self._shown_seat

    def require_seat(self, roster: Roster) -> int:
        seat = self.seat(roster)
        if seat is None:
            raise NotAllowed(_("Show your cards first."))
        return seat

    def show_hand(self, roster: Roster, progress: Progress | None, position: int) -> None:
        if not roster.seat_at(position).shared:
            raise NotAllowed(_("A bot's cards stay hidden."))
        if progress is None or progress.turn != position:
            raise NotAllowed(_("Only the player on turn can see their cards."))
        self._shown_seat, self._shown_since = position, progress.moment

    def hide_hand(self) -> None:
        self._shown_seat = None

    def show_room(self, scene: Scene) -> None:
        """This comes ahead of a socket's first state, and of each deal."""
        roster, progress = scene.roster, scene.progress
        if self.resumes is not None:
            with suppress(NotAllowed):
                self.show_hand(roster, progress, self.resumes)
            self.resumes = None
        if progress and progress.ordered.seat is None and progress.moment != self._shown_since:
            # These are new cards, and nobody has asked for them yet.
            self.hide_hand()
        super().show_room(scene)
