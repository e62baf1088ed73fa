"""A fixed step. Lateness is made up with extra ticks, never with longer ones."""

import asyncio
import contextvars
from collections.abc import Callable

from game import meters

MOST_TICKS_OWED = 5


class Metronome:
    """Calls `tick` once a step, from now until it is stopped."""

    def __init__(self, step: float, tick: Callable[[], None]) -> None:
        self._step = step
        self._tick = tick
        self._loop = asyncio.get_running_loop()
        self._context = contextvars.Context()
        self._due = self._loop.time()
        self._timer = self._plan()

    def stop(self) -> None:
        self._timer.cancel()

    def _plan(self) -> asyncio.TimerHandle:
        # An overdue tick waits its turn too, so sockets are read between those of a catch-up.
        return self._loop.call_at(self._due, self._beat, context=self._context)

    def _beat(self) -> None:
        due = self._due
        owed = int((self._loop.time() - due) / self._step) + 1
        given_up = max(owed - MOST_TICKS_OWED, 0)
        if given_up:
            meters.TICKS_GIVEN_UP.inc(given_up)
        self._due += (1 + given_up) * self._step
        self._timer = self._plan()
        self._tick()
        meters.TICK_SECONDS.observe(self._loop.time() - due)
