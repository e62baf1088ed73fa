"""What goes over the wire each tick."""

import re
from statistics import mean

import pytest

from game.engines.arena import Join, Leave
from game.engines.arena.snapshots import Snapshot
from tests.engines.arena.brawl import Brawl, as_json
from tests.engines.arena.stage import ADA, new_arena
from tests.support.arena import Reader


def snapshots_of(brawl, ticks):
    """Each tick's commands, its snapshot, and the frame that a client which keeps up is sent."""
    previous = None
    for commands in brawl.play(ticks):
        snapshot = Snapshot.of(brawl.arena, brawl.arena.events)
        yield commands, snapshot, snapshot.after(previous)
        previous = snapshot


def flat(data, path=""):
    """Every value by its path, with keys in Python's spelling."""
    if not isinstance(data, dict | list):
        return {re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", path): data}
    parts = data.items() if isinstance(data, dict) else enumerate(data)
    return {key: leaf for name, part in parts for key, leaf in flat(part, f"{path}.{name}").items()}


@pytest.mark.parametrize("seed", [0, 7, 9])
def test_a_page_and_a_program_read_what_the_simulation_holds(node, seed):
    brawl = Brawl(seed)
    played = list(snapshots_of(brawl, 300))
    ticks = [
        {"commands": list(map(as_json, sent)), "frame": list(frame)} for sent, _, frame in played
    ]
    setup = {"rules": brawl.arena.rules, "seed": brawl.seed, "tickMs": brawl.arena.tuning.tick_ms}
    reader = Reader()
    for tick, seen in zip(ticks, node("snapshots.js", ticks=ticks, **setup), strict=True):
        read = reader.read(bytes(tick["frame"]))
        if read.view["tick"] % 10 == 0:
            assert flat(seen["online"]["view"]) == pytest.approx(flat(read.view))
            assert flat(seen["solo"]["view"]) == pytest.approx(flat(read.view), abs=0.013)
        assert seen["online"]["events"] == read.events
        assert flat(seen["solo"]["events"]) == pytest.approx(flat(read.events), abs=0.126)


def test_a_client_that_skipped_frames_catches_up_from_one_whole_one():
    steady = Reader()
    for _commands, snapshot, frame in snapshots_of(Brawl(1), 200):
        assert Reader().read(snapshot.whole()) == steady.read(frame)


def test_a_full_arena_fits_in_3_kb_a_second():
    frames = [frame for *_, frame in snapshots_of(Brawl(12), 600)][200:]
    assert mean(map(len, frames)) * 20 < 3000


def test_rule_16_the_generator_is_in_no_snapshot():
    arena = new_arena()
    events = arena.tick([Join(ADA, "Ada", "mage")])
    sent = Snapshot.of(arena, events)
    arena.chance.next()
    assert Snapshot.of(arena, events) == sent


def test_someone_who_came_and_went_in_one_tick_is_not_mentioned():
    arena = new_arena()
    events = arena.tick([Join(ADA, "Ada", "mage"), Leave(ADA)])
    assert Reader().read(Snapshot.of(arena, events).whole()).events == []
