"""Storing an arena's status and results: in order, and off the tick's path."""

import asyncio
import logging
from collections import deque

from game.models import Room
from game.runtime import database
from game.runtime.tasks import spawn
from game.services import arena_results
from game.services.arena_results import Outcome
from game.services.errors import RoomGone, Unavailable
from game.services.leases import LeaseLost, Tenure

RETRY_SECONDS = 0.5

logger = logging.getLogger(__name__)


class Scribe:
    def __init__(self, tenure: Tenure) -> None:
        self._tenure = tenure
        self._status: Room.Status | None = None
        self._outcomes: deque[Outcome] = deque()
        self._has_news = False
        self._writing: asyncio.Task[None] | None = None

    def note(self, status: Room.Status, outcome: Outcome | None) -> None:
        if status == self._status and outcome is None:
            return
        self._status, self._has_news = status, True
        if outcome:
            self._outcomes.append(outcome)
        if self._writing is None or self._writing.done():
            self._writing = spawn(self._write())

    async def finish(self) -> None:
        if self._writing:
            await self._writing

    async def _write(self) -> None:
        while self._status and (self._has_news or self._outcomes):
            self._has_news = False
            outcome = self._outcomes[0] if self._outcomes else None
            try:
                await database.call(arena_results.record, self._tenure, self._status, outcome)
            except Unavailable:
                self._has_news = True
                await asyncio.sleep(RETRY_SECONDS)
                continue
            except (LeaseLost, RoomGone):
                self._outcomes.clear()
                return
            except Exception:
                logger.exception(
                    "An arena can't be stored", extra={"room_id": self._tenure.room_id}
                )
            if outcome:
                self._outcomes.popleft()
