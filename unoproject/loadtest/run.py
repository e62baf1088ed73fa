"""A whole run: seat the rooms, play for the measured seconds, check, and leave."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from unoproject import open_files

from .api import Api
from .arena import ArenaRoom
from .cards import CardTable
from .figures import Figures
from .patience import Patience
from .plan import Plan
from .problems import Problem
from .room import Room
from .tasks import together

SEATED_AT_ONCE = 4
ENDED_A_SECOND = 50
SPARE_FILES = 64


async def run(plan: Plan, figures: Figures) -> None:
    """Fills in `figures` as it goes. If it is cancelled it still leaves its rooms."""
    _allow_sockets(plan.rooms * plan.players)
    kind = CardTable if plan.is_cards else ArenaRoom
    rooms: list[Room[Any]] = [kind(plan, figures) for _room in range(plan.rooms)]
    try:
        await _seat(rooms, plan, figures)
        await _play(rooms, plan.seconds, figures)
        await _staggered(Room.finish, rooms)
    finally:
        figures.stop()
        await _staggered(Room.leave, [room for room in rooms if room.players])


async def _seat(rooms: list[Room[Any]], plan: Plan, figures: Figures) -> None:
    patience, door = Patience(), asyncio.Semaphore(SEATED_AT_ONCE)
    api = Api(plan.site, patience)

    async def seat(room: Room[Any]) -> None:
        async with door:
            await room.seat(api, patience)
        await room.get_ready()
        figures.rooms_seated += 1

    await api.recognize()
    await together(map(seat, rooms))


async def _play(rooms: list[Room[Any]], seconds: float, figures: Figures) -> None:
    figures.start()
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await together(room.play() for room in rooms)
    figures.stop()


async def _staggered(step: Callable[[Room[Any]], Awaitable[None]], rooms: list[Room[Any]]) -> None:
    """Every room at once would be a heavier load than the one that was asked for."""

    async def take(place: int, room: Room[Any]) -> None:
        await asyncio.sleep(place / ENDED_A_SECOND)
        await step(room)

    await together(take(place, room) for place, room in enumerate(rooms))


def _allow_sockets(count: int) -> None:
    if not open_files.allow(count + SPARE_FILES):
        raise Problem(
            f"This system won't let one program open {count} sockets. "
            "Raise `ulimit -n`, or ask for fewer rooms."
        )
