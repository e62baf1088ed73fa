"""Collecting garbage in short, even steps, in place of Python's own schedule.

That counts objects made less objects freed. Each move frees one state as it makes the next, so the
count stands still while every table's state piles up as young, to be gone through in one long
pause. It then takes those states for growth, and goes through everything else as well.
"""

import gc
import sys
import threading
import time

STEP_SECONDS = 0.1
WEIGHING_SECONDS = 5.0
GROWTH = 1.25
# Large buffers are not among the blocks that are weighed.
FULL_AT_LEAST_EVERY_SECONDS = 600.0


class Collector:
    """A full collection stops everything, so it waits until memory has really grown."""

    def __init__(self, now: float) -> None:
        self._weighed_at = self._swept_at = now
        self._blocks = sys.getallocatedblocks()

    def step(self, now: float) -> None:
        gc.collect(1)
        if now - self._weighed_at < WEIGHING_SECONDS:
            return
        self._weighed_at = now
        is_overdue = now - self._swept_at >= FULL_AT_LEAST_EVERY_SECONDS
        if is_overdue or sys.getallocatedblocks() > GROWTH * self._blocks:
            gc.collect()
            self._swept_at, self._blocks = now, sys.getallocatedblocks()


def take_over() -> None:
    """What is loaded by now is the program itself, and is never gone through again."""
    gc.freeze()
    gc.disable()
    threading.Thread(target=_collect_forever, name="collector", daemon=True).start()


def _collect_forever() -> None:
    collector = Collector(time.monotonic())
    while True:
        time.sleep(STEP_SECONDS)
        collector.step(time.monotonic())
