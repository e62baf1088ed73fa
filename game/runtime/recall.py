"""A table's memory for its bots. It is a cache of the move log, so any process can rebuild it."""

from game.engines.core import Memory, Thinker, remember
from game.services import recollection
from game.services.roster import Roster

from . import database
from .progress import Progress


class Recall:
    """Follows the moves as they are made, and reads from the log only those that it missed."""

    def __init__(self) -> None:
        self._match_id: int | None = None
        self._version, self._memory = -1, Memory()

    async def memory(self, roster: Roster, progress: Progress | None) -> Memory | None:
        """Up to `progress`, or None if no bot at this table would use it."""
        if not (progress and roster.is_running and _has_thinker(roster, progress)):
            return None
        if progress.match.pk != self._match_id or progress.version < self._version:
            self._match_id, self._version, self._memory = progress.match.pk, -1, Memory()
        if progress.version == self._version + 1:
            remember(progress.game, self._memory, progress.state, progress.events)
        elif progress.version > self._version:
            missed = range(self._version + 1, progress.version + 1)
            await database.call(recollection.read_into, self._memory, progress.match, missed)
        self._version = progress.version
        return self._memory


def _has_thinker(roster: Roster, progress: Progress) -> bool:
    return any(isinstance(progress.game.bots.get(seat.level), Thinker) for seat in roster.seats)
