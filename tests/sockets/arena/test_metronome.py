import asyncio

import pytest

from game.runtime.arena.metronome import Metronome

LATENESS = {
    "early, nothing": (0.5, 0),
    "on time, one tick": (1, 1),
    "a little late, all that are owed": (3.5, 3),
    "very late, five": (60, 5),
}


@pytest.mark.parametrize(("steps", "ticks"), LATENESS.values(), ids=LATENESS)
async def test_rule_18_a_late_room_catches_up_five_ticks_at_most(monkeypatch, steps, ticks):
    now, beats = 0, []
    monkeypatch.setattr(asyncio.get_running_loop(), "time", lambda: now)
    metronome = Metronome(1, lambda: beats.append(now))
    for now in (0, steps, int(steps) + 1):  # noqa: B007 - The clock reads it.
        for _turn in range(20):
            await asyncio.sleep(0)
    metronome.stop()
    assert beats == [0, *[steps] * ticks, int(steps) + 1]
