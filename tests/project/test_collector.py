"""The serving process's schedule for collecting garbage."""

import gc
import sys
import weakref

import pytest

from unoproject.server import collector
from unoproject.server.collector import Collector


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def steps():
    gc.collect()
    gc.disable()
    yield Collector(now=0)
    gc.enable()


def old_garbage(steps):
    knot = Knot()
    steps.step(0)
    return weakref.ref(knot)


def test_young_garbage_goes_at_the_next_step(steps):
    knot = weakref.ref(Knot())
    assert knot()
    steps.step(0)
    assert not knot()


def test_old_garbage_waits_until_memory_has_grown(steps):
    knot = old_garbage(steps)
    steps.step(collector.WEIGHING_SECONDS)
    assert knot()

    grown = [object() for _ in range(sys.getallocatedblocks() // 2)]
    steps.step(2 * collector.WEIGHING_SECONDS)
    assert not knot()

    knot = old_garbage(steps)
    steps.step(3 * collector.WEIGHING_SECONDS)
    assert knot(), f"The same {len(grown)} blocks counted as growth again."


def test_old_garbage_goes_in_the_end_without_growth(steps):
    knot = old_garbage(steps)
    steps.step(collector.FULL_AT_LEAST_EVERY_SECONDS)
    assert not knot()
