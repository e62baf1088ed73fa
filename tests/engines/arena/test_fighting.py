"""Moving, fighting and picking up. Tests are numbered as in docs/arena.md."""

from math import inf, nan, sqrt

import pytest

from game.engines.arena import Input, Release, Respawn
from tests.engines.arena.stage import (
    ADA,
    BO,
    FAR,
    coming_spots,
    facing,
    kinds,
    put,
    staged,
    ticks_until,
    wait,
    where,
)

MELEE = Input(ADA, attack=True)
SKILL = Input(ADA, skill=True)


def test_rule_5_a_move_is_a_share_of_the_step_and_sets_the_facing():
    arena, ada = staged((1, 2))
    arena.tick([Input(ADA, x=0.3, z=-0.4)])
    assert where(ada) == (1 + 0.3 * 0.45, 2 + -0.4 * 0.45)
    arena.tick([Input(ADA)])
    assert facing(ada) == pytest.approx((0.6, -0.8))


def test_rule_5_only_the_walls_stop_anyone():
    arena, ada, bo = staged((29, -29.9), (29.5, -30))
    arena.tick([Input(ADA, x=0.8, z=-0.6)])
    wait(arena, 3)
    assert (where(ada), where(bo)) == ((30, -30), (29.5, -30))


def test_rule_6_blocking_stops_moving_turning_and_attacking():
    arena, ada = staged((0, 0))
    assert arena.tick([Input(ADA, x=1, attack=True, skill=True, block=True)]) == []
    assert (where(ada), facing(ada), ada.melee_cooldown) == ((0, 0), (0, 1), 0)


@pytest.mark.parametrize(
    ("hero", "cooldown"), [("knight", 60), ("archer", 50), ("mage", 80), ("demon", 30)]
)
def test_rule_7_a_miss_costs_each_attack_its_own_cooldown(hero, cooldown):
    arena, _ada = staged((0, 0), hero=hero)
    both = [Input(ADA, x=0.1, attack=True, skill=True)]
    made = [(tick, kind) for tick in range(81) for kind in kinds(arena.tick(both))]
    assert [tick for tick, kind in made if kind == "melee"] == list(range(0, 81, 16))
    assert [tick for tick, kind in made if kind == "skill"] == list(range(0, 81, cooldown))


def test_rule_7_an_attack_that_comes_too_soon_is_discarded():
    arena, _ada = staged((0, 0))
    arena.tick([MELEE])
    wait(arena, 14)
    assert kinds(arena.tick([MELEE])) + wait(arena, 5) == []


# Who attacks and how, spots that are hit, spots that are missed, damage to an orc and to a player.
REACH = {
    "melee": ("mage", MELEE, [(0, 2.6), (1.7, 1), (0, 0)], [(0, 2.61), (1.75, 1), (0, -1)], 1, 10),
    "whirlwind": ("knight", SKILL, [(0, -3.5), (3.5, 0)], [(0, 3.51)], 2, 15),
    "piercing shot": ("archer", SKILL, [(0, 9), (3, 5), (0, 1)], [(0, 9.01), (3.2, 5)], 2, 15),
    "arcane nova": ("mage", SKILL, [(3, -4), (-5, 0)], [(3, 4.01)], 1, 15),
    "frenzy slam": ("demon", SKILL, [(0, 3.2), (3, 0.8)], [(0, 3.21), (3, 0.75)], 2, 15),
}


@pytest.mark.parametrize(
    ("hero", "strike", "hit", "missed", "to_orc", "to_player"), REACH.values(), ids=REACH
)
def test_rule_8_an_attack_lands_on_all_in_its_reach(hero, strike, hit, missed, to_orc, to_player):
    arena, ada, *others = staged((0, 0), *hit, *missed, hero=hero)
    arena.tick([strike])
    assert [one.hp for one in others] == [100 - to_player] * len(hit) + [100] * len(missed)
    assert ada.hp == 100
    for spot in hit + missed:
        arena, _ada = staged((0, 0), hero=hero)
        put(arena.enemies[0], *spot).hp = 9
        arena.tick([strike])
        assert arena.enemies[0].hp == 9 - to_orc * (spot in hit)


def test_rule_8_enemies_are_hit_before_players():
    arena, *_ = staged((0, 0), (0, 1))
    put(arena.enemies[3], 1.5, 2)
    assert kinds(arena.tick([MELEE])) == ["melee", "enemy_hurt", "hurt"]


def test_rule_9_immunity_comes_before_a_guard_and_a_shield():
    arena, _ada, bo = staged((0, 0), (0, 1))
    bo.immunity, bo.face_z, bo.effects["shield"] = 5, -1.0, 50
    assert kinds(arena.tick([MELEE, Input(BO, block=True)])) == ["melee"]
    assert (bo.hp, bo.immunity, bo.effects["shield"]) == (100, 4, 49)


@pytest.mark.parametrize(
    ("face", "outcome"), [((0, -1), "blocked"), ((1, 0), "blocked"), ((0.8, 0.6), "absorbed")]
)
def test_rule_9_a_guard_covers_the_front_half_at_any_range_and_saves_the_shield(face, outcome):
    arena, _ada, bo = staged((0, 0), (0, 8), hero="archer")
    (bo.face_x, bo.face_z), bo.effects["shield"] = face, 50
    assert kinds(arena.tick([SKILL, Input(BO, block=True)])) == ["skill", outcome]
    assert (bo.hp, where(bo)) == (100, (0, 8))
    assert (bo.immunity, bo.effects["shield"]) == ((0, 49) if outcome == "blocked" else (20, 0))


@pytest.mark.parametrize(
    ("ada", "bo", "pushed"),
    [((0, 0), (0, 2), (0, 3.05)), ((0, 0), (0, 0), (0, 0)), ((0, 28), (0, 29.5), (0, 30))],
)
def test_rule_9_a_hit_hurts_pushes_and_starts_immunity(ada, bo, pushed):
    arena, _ada, bo = staged(ada, bo)
    arena.tick([Input(ADA, attack=True, skill=True)])
    assert (bo.hp, bo.immunity, where(bo)) == (90, 20, pushed)


def test_rule_9_hp_stops_at_0():
    arena, _ada, bo = staged((0, 0), (0, 1))
    bo.hp = 5
    assert kinds(arena.tick([SKILL])) == ["skill", "hurt", "death"]
    assert bo.hp == 0


def test_rule_10_an_orc_walks_to_the_nearest_living_player_or_idles():
    arena, ada, bo, cy = staged((0, 1), (3, 4), (-6, 0))
    ada.hp, orc = 0, put(arena.enemies[0], 0, 0)
    arena.tick()
    stood = (3 / 5 * 0.225, 4 / 5 * 0.225)
    assert (where(orc), facing(orc)) == (stood, (0.6, 0.8))
    bo.hp = cy.hp = 0
    arena.tick()
    assert where(orc) == stood


def test_rule_10_an_orc_in_reach_waits_out_immunity_and_then_hits():
    arena, ada = staged((0, 0))
    ada.immunity, orc = 3, put(arena.enemies[0], 1.3, 0)
    assert ticks_until(arena, lambda: ada.hp == 90) == 3
    assert (where(orc), orc.cooldown, where(ada)) == ((1.3, 0), 20, (-1.05, 0))


def test_rule_10_a_blocked_orc_still_starts_its_cooldown():
    arena, ada = staged((0, 0))
    put(arena.enemies[0], 0, 1)
    assert kinds(arena.tick([Input(ADA, block=True)])) == ["enemy_attack", "blocked"]
    assert ticks_until(arena, lambda: arena.events) == 20
    assert ada.hp == 100


def test_rule_10_an_orc_on_top_of_its_prey_keeps_its_facing():
    arena, ada = staged((2, 2))
    orc = put(arena.enemies[0], 2, 2)
    arena.tick()
    assert (facing(orc), ada.hp) == ((0, 1), 90)


def test_rule_11_an_orc_is_not_pushed_or_stunned():
    arena, ada = staged((0, 0))
    orc = put(arena.enemies[0], 0, 1)
    arena.tick([MELEE])
    assert (orc.hp, where(orc), ada.hp) == (1, (0, 1), 90)


def test_rule_11_a_killed_orc_starts_afresh_and_no_kill_scores():
    arena, ada, bo = staged((0, 0), (0, 1))
    orc = put(arena.enemies[0], 0, 1)
    orc.hp, orc.cooldown, bo.hp = 1, 15, 5
    [(x, z)] = coming_spots(arena.chance.state, 1)
    arena.tick([SKILL])
    assert (orc.hp, orc.cooldown, bo.hp, ada.score) == (2, 0, 0, 0)
    # It has already taken its first step from there.
    assert where(orc) == (x + orc.face_x * 0.225, z + orc.face_z * 0.225)


def test_rule_12_the_dead_keep_their_score_and_nothing_else():
    arena, _ada, bo = staged((0, 0), (0, 1))
    bo.hp, bo.score, bo.effects["double"] = 10, 40, 99
    arena.tick([MELEE, Input(BO, x=0.1)])
    lies, bo.immunity = where(bo), 0
    put(arena.orbs[0], *lies)
    put(arena.power_ups[0], *lies)
    assert kinds(arena.tick([SKILL, Input(BO, x=1, attack=True, skill=True)])) == ["skill"]
    assert (where(bo), bo.score, any(bo.effects.values())) == (lies, 40, False)


@pytest.mark.parametrize(
    ("hp", "phase", "is_valid"),
    [(0, "playing", True), (5, "playing", False), (0, "game_over", False)],
)
def test_rule_12_only_the_dead_respawn_and_only_in_play(hp, phase, is_valid):
    arena, ada = staged((0, 0))
    ada.hp, ada.score, arena.phase = hp, 40, phase
    assert arena.may_respawn(ADA) is is_valid
    arena.tick([Respawn(ADA)])
    assert (ada.hp, ada.score) == (100 if is_valid else hp, 40)


def test_rule_13_the_nearest_player_takes_an_orb_and_it_moves():
    arena, ada, bo = staged((0.8, 0), (0, 0.7))
    orb = put(arena.orbs[4], 0, 0)
    [spot] = coming_spots(arena.chance.state, 1)
    arena.tick()
    assert (ada.score, bo.score, where(orb)) == (0, 10, spot)


def test_rule_13_the_pickup_distance_itself_is_too_far():
    arena, _ada = staged((0.9, 0))
    put(arena.orbs[0], 0, 0)
    put(arena.power_ups[0], 0, 0)
    assert arena.tick() == []


@pytest.mark.parametrize(
    ("index", "effect", "lasts"), [(0, "speed", 100), (1, "shield", 300), (2, "double", 200)]
)
def test_rule_14_a_power_up_sets_its_timer_to_full(index, effect, lasts):
    arena, ada = staged((0, 0))
    ada.effects[effect] = 7
    put(arena.power_ups[index], 0, 0)
    arena.tick()
    assert ticks_until(arena, lambda: not ada.effects[effect]) == lasts


def test_rule_14_a_power_up_hides_for_300_ticks_and_can_be_taken_a_tick_later():
    arena, ada = staged((0, 0))
    speed = put(arena.power_ups[0], 0, 0)
    arena.tick()
    assert wait(arena, 299) == []
    [spot] = coming_spots(arena.chance.state, 1)
    put(ada, *spot)
    assert (speed.visible, arena.tick(), speed.visible, where(speed)) == (False, [], True, spot)
    assert kinds(arena.tick()) == ["speed"]


def test_rule_14_speed_and_double_combine():
    arena, ada = staged((0, 0))
    ada.effects |= {"speed": 9, "double": 9}
    put(arena.orbs[0], 1.7, 0)
    arena.tick([Input(ADA, x=1)])
    assert (where(ada), ada.score) == ((0.9, 0), 20)


HALF = 1 / sqrt(2)
MOVES = [
    *[((bad, 1), (0, 0)) for bad in (nan, inf, -inf, 10**400, "1", None, True, [1])],
    ((1e308, -1e308), (HALF, -HALF)),
    ((50, 0.75), (0.8, 0.6)),
    ((0.007, 0.007), (0, 0)),
    ((0, 0.01), (0, 0.01)),
]


@pytest.mark.parametrize(("sent", "move"), MOVES, ids=lambda pair: str(pair)[:20])
def test_rule_19_a_move_is_cleaned(sent, move):
    arena, ada = staged((0, 0))
    arena.tick([Input(ADA, x=-1), Input(ADA, 0, *sent)])
    assert (ada.move_x, ada.move_z) == move


def test_rule_19_a_move_stays_and_an_attack_is_latched_for_one_tick():
    arena, ada = staged((0, 0))
    assert kinds(arena.tick([MELEE, Input(ADA, x=0.5)])) == ["melee"]
    assert wait(arena, 39) == []
    assert ada.x == pytest.approx(9)


def test_rule_22_a_dropped_player_stands_unguarded_and_keeps_their_cooldowns():
    arena, ada = staged((0, 0))
    arena.tick([SKILL])
    arena.tick([Input(ADA, x=1, block=True)])
    put(arena.enemies[0], 0, 1)
    arena.tick([Release(ADA)])
    put(arena.enemies[0], FAR, FAR)
    arena.tick()
    assert (ada.hp, ada.x, ada.skill_cooldown) == (90, 0, 57)
