"""Waiting for something to be true of a room."""

import asyncio
from collections.abc import Callable

Condition = Callable[[], object]


class News:
    """Conditions are tested as frames arrive, so a task wakes only when it has work to do."""

    def __init__(self) -> None:
        self.failure: Exception | None = None
        self._waiting: dict[asyncio.Future[None], Condition] = {}

    def tell(self) -> None:
        for waiter, condition in self._waiting.items():
            if not waiter.done() and (self.failure or condition()):
                waiter.set_result(None)

    def fail(self, failure: Exception) -> None:
        """Every wait raises this from now on."""
        self.failure = self.failure or failure
        self.tell()

    async def until(self, condition: Condition, seconds: float | None = None) -> bool:
        """Whether it came true in time. It still is when this returns."""
        try:
            async with asyncio.timeout(seconds):
                while not (self.failure or condition()):
                    waiter = asyncio.get_running_loop().create_future()
                    self._waiting[waiter] = condition
                    try:
                        await waiter
                    finally:
                        del self._waiting[waiter]
        except TimeoutError:
            pass
        if self.failure:
            raise self.failure
        return bool(condition())
