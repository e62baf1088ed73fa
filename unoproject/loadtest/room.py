"""The life of one room in a run, whatever is played there."""

import asyncio
from abc import ABC, abstractmethod
from contextlib import suppress
from typing import Generic, TypeVar

from .api import Api, Guest
from .client import Client, Venue
from .figures import Figures
from .news import News
from .patience import Patience
from .plan import Plan
from .problems import Problem, ShutOut
from .tasks import together

STALL_SECONDS = 10
SEATING_SECONDS = 90
LAST_CHECK_SECONDS = 15
"""Longer than the longest pause between two tries to connect."""
LEAVING_SECONDS = 10

Player = TypeVar("Player", bound=Client)


class Room(ABC, Generic[Player]):
    def __init__(self, plan: Plan, figures: Figures) -> None:
        self.plan, self.figures = plan, figures
        self.news = News()
        self.players: list[Player] = []
        self._connections: list[asyncio.Task[None]] = []

    @abstractmethod
    def new_player(self, venue: Venue, guest: Guest) -> Player: ...

    @abstractmethod
    async def begin(self) -> None:
        """Bring a full room to where the first move can be made."""

    @abstractmethod
    async def keep_playing(self) -> None:
        """Until cancelled."""

    async def check(self) -> None:
        """Hear from the server on every socket. After this each has the room as it now is."""
        await together(player.request("sync") for player in self.players)

    async def stop_match(self) -> None:
        """Whatever must come before the players leave."""

    def on_forgotten(self) -> None:
        """The server no longer has this room."""

    async def seat(self, api: Api, patience: Patience) -> None:
        venue = None
        for number in range(1, self.plan.players + 1):
            guest = await api.new_guest(f"Load test {number}")
            if venue is None:
                code = await api.new_room(guest, self.plan)
                venue = Venue(self.plan.site, code, self.figures, patience, self.news)
            self.players.append(player := self.new_player(venue, guest))
            self._connections.append(asyncio.create_task(player.stay_connected()))
            if not await self.news.until(self.is_everyone_in, SEATING_SECONDS):
                raise Problem(f"The server let nobody into a room for {SEATING_SECONDS} s.")

    async def get_ready(self) -> None:
        try:
            async with asyncio.timeout(SEATING_SECONDS):
                await self.begin()
        except TimeoutError:
            raise Problem(f"A full room had not begun after {SEATING_SECONDS} s.") from None

    async def play(self) -> None:
        """Until cancelled, or shut out; `finish` counts that."""
        with suppress(ShutOut):
            await self.keep_playing()

    async def finish(self) -> None:
        """Without this, a server that died in mid-run would look like one that was restarting."""
        try:
            async with asyncio.timeout(LAST_CHECK_SECONDS):
                await self.check()
        except TimeoutError:
            self.figures.count_error("unreachable")
        except ShutOut as closed:
            self.figures.count_error(f"closed_{closed.code}")
            if closed.is_forgotten:
                self.on_forgotten()

    async def leave(self) -> None:
        # Those who did get in should leave, even if another's failure ended the run.
        self.news.failure = None
        try:
            with suppress(TimeoutError, Problem):
                async with asyncio.timeout(LEAVING_SECONDS):
                    await self.stop_match()
                    await together(one.request("leave") for one in self.players if one.room)
        finally:
            for connection in self._connections:
                connection.cancel()
            await asyncio.gather(*self._connections, return_exceptions=True)

    def is_everyone_in(self) -> bool:
        return all(player.room for player in self.players)
