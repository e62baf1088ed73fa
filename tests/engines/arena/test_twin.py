"""The Python and JavaScript simulations, compared bit for bit."""

from array import array
from hashlib import md5

import pytest

from game.engines.arena.snapshots import EVENT_KINDS, PHASES
from tests.engines.arena.brawl import Brawl, as_json

MATCHES, AT_A_TIME, TICKS = 200, 50, 500


def digest(arena):
    """Of all that the arena holds and all that has just happened, as twin.js takes it."""
    numbers, words = [arena.ticks, arena.countdown, arena.clock, arena.chance.state], [arena.phase]
    for one in arena.players.values():
        numbers += one.id, one.x, one.z, one.face_x, one.face_z, one.hp, one.score, one.seq
        numbers += one.move_x, one.move_z, one.blocking, one.wants_melee, one.wants_skill
        numbers += one.immunity, one.melee_cooldown, one.skill_cooldown, *one.effects.values()
        words += one.name, one.hero, one.color
    for one in arena.enemies:
        numbers += one.x, one.z, one.face_x, one.face_z, one.hp, one.cooldown
    for one in arena.orbs:
        numbers += one.x, one.z
    for one in arena.power_ups:
        numbers += one.x, one.z, one.visible, one.timer
    for one in arena.standings:
        numbers += one.id, one.score, one.won
        words += one.name, one.hero, one.color
    for one in arena.events:
        ids = (-1 if id_ is None else id_ for id_ in (one.player, one.enemy, one.by))
        numbers += one.x, one.z, *ids, one.amount
        words.append(one.kind)
    return md5(array("d", numbers).tobytes() + ",".join(words).encode()).hexdigest()


@pytest.mark.parametrize("first_seed", range(0, MATCHES, AT_A_TIME))
def test_rule_16_python_and_javascript_agree_after_every_tick(node, first_seed):
    matches, expected, seen = [], {}, set()
    for seed in range(first_seed, first_seed + AT_A_TIME):
        brawl, ticks, expected[seed] = Brawl(seed), [], []
        arena = brawl.arena
        for commands in brawl.play(TICKS):
            ticks.append(list(map(as_json, commands)))
            expected[seed].append(digest(arena))
            seen |= {arena.phase, len(arena.players), *(event.kind for event in arena.events)}
        setup = {"rules": arena.rules, "seed": brawl.seed, "tickMs": arena.tuning.tick_ms}
        matches.append({**setup, "ticks": ticks})

    for (seed, ours), theirs in zip(
        expected.items(), node("twin.js", matches=matches), strict=True
    ):
        differing = [tick for tick in range(TICKS) if ours[tick] != theirs[tick]]
        assert not differing, f"Match {seed} first differs after tick {differing[0] + 1}"
    assert seen >= {*EVENT_KINDS, *PHASES, 12}, "The matches left part of the game untried"
