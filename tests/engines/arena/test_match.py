"""Options, phases, spawns and the order of a tick. Tests are numbered as in docs/arena.md."""

import re
from pathlib import Path

import pytest

from game.engines import arena as engine
from game.engines.arena import ARENA, Input, Join, Leave, PlayAgain, Release, Respawn
from game.engines.arena.chance import Mulberry32
from game.engines.arena.constants import Tuning
from game.engines.core import Refused, complete_rules
from tests.engines.arena.stage import (
    ADA,
    BO,
    CY,
    coming_spots,
    facing,
    joins,
    kinds,
    new_arena,
    put,
    staged,
    ticks_until,
    wait,
    where,
)
from tests.support import ROOT


def test_the_default_is_a_race_to_100_for_up_to_twelve():
    assert complete_rules(ARENA.options, {}) == {
        "min_players": 1,
        "max_players": 12,
        "target_score": 100,
        "duration_seconds": 0,
    }


@pytest.mark.parametrize(
    "rules",
    [
        {"target_score": 0},
        {"min_players": 5, "max_players": 4},
        {"min_players": 0},
        {"max_players": 13},
        {"target_score": 5001},
        {"duration_seconds": 3601},
    ],
    ids=str,
)
def test_options_that_make_no_match_are_refused(rules):
    with pytest.raises(Refused):
        ARENA.check(complete_rules(ARENA.options, rules), 1)


@pytest.mark.parametrize(
    ("tick_ms", "step", "countdown", "melee"),
    [(50, 0.45, 60, 16), (20, 0.18, 150, 40), (100, 0.9, 30, 8), (33, 0.297, 91, 25)],
)
def test_another_tick_keeps_the_pace_in_seconds(tick_ms, step, countdown, melee):
    tuning = Tuning(tick_ms)
    assert (tuning.player_step, tuning.enemy_step) == pytest.approx((step, step / 2))
    assert (tuning.countdown, tuning.melee.cooldown, tuning.push) == (countdown, melee, 1.05)


def test_rule_1_the_lobby_allows_only_movement():
    arena = new_arena(min_players=2)
    arena.tick(joins(ADA))
    ada = put(arena.players[ADA], 0, 0)
    put(arena.orbs[0], 0.45, 0)
    orc = put(arena.enemies[0], 3, 0)
    assert arena.tick([Input(ADA, x=1, attack=True, skill=True)]) == []
    assert (arena.phase, where(ada), ada.score, where(orc)) == ("lobby", (0.45, 0), 0, (3, 0))


def test_rule_1_the_countdown_is_60_frozen_ticks_and_is_never_canceled():
    arena = new_arena(min_players=2)
    arena.tick(joins(ADA, BO))
    ada = put(arena.players[ADA], 0, 0)
    arena.tick([Leave(BO), Input(ADA, x=1)])
    wait(arena, 58)
    assert (arena.phase, where(ada), facing(ada)) == ("countdown", (0, 0), (0, 1))
    arena.tick()
    assert (arena.phase, where(ada), arena.clock) == ("playing", (0.45, 0), 1)


def test_rule_1_a_finished_match_is_frozen():
    arena, ada = staged((0, 0))
    ada.score = 100
    arena.tick()
    orc = put(arena.enemies[0], 1, 0)
    assert arena.tick([Input(ADA, x=1, attack=True)]) == []
    assert (arena.phase, where(ada), where(orc), arena.clock) == ("game_over", (0, 0), (1, 0), 1)


def test_rule_2_a_spawn_starts_a_player_afresh():
    arena, ada = staged((0, 0))
    arena.tick([Input(ADA, x=1, attack=True, skill=True)])
    ada.hp, ada.effects["speed"], ada.blocking = 0, 50, True
    [spot] = coming_spots(arena.chance.state, 1)
    arena.tick([Respawn(ADA)])
    assert (where(ada), facing(ada), ada.hp, ada.immunity) == (spot, (0, 1), 100, 20)
    assert (ada.melee_cooldown, ada.skill_cooldown, ada.blocking) == (0, 0, False)
    assert not any(ada.effects.values())


@pytest.mark.parametrize("phase", ["lobby", "countdown", "playing", "game_over"])
def test_rule_2_joining_in_any_phase_is_a_spawn_with_no_score(phase):
    arena, _ada = staged((0, 0), min_players=3)
    arena.phase, arena.countdown = phase, 9
    assert kinds(arena.tick(joins(BO))) == ["spawn"]
    assert (arena.phase, arena.players[BO].hp, arena.players[BO].score) == (phase, 100, 0)


def test_a_full_arena_takes_nobody_and_joining_twice_changes_nothing():
    arena, ada, _bo = staged((0, 0), (9, 9), max_players=2)
    assert arena.tick(joins(CY, ADA, hero="mage")) == []
    assert (list(arena.players), ada.hero, where(ada)) == ([ADA, BO], "knight", (0, 0))


def test_commands_for_someone_who_is_not_there_are_ignored():
    arena, _ada = staged((0, 0))
    arena.phase = "game_over"
    assert arena.tick([kind(BO) for kind in (Leave, Input, Release, Respawn, PlayAgain)]) == []


ENDINGS = {
    "the top score wins": ([(100, 110), (100, 100)], [ADA]),
    "ties share": ([(100, 100), (5, 100), (100, 90)], [ADA, BO]),
    "the dead don't win": ([(0, 500), (100, 100)], [BO]),
}


@pytest.mark.parametrize(("players", "winners"), ENDINGS.values(), ids=ENDINGS)
def test_rule_3_reaching_the_target_ends_the_match(players, winners):
    arena, *everyone = staged(*[(0, 0)] * len(players))
    for player, (hp, score) in zip(everyone, players, strict=True):
        player.hp, player.score = hp, score
    arena.tick()
    assert (arena.phase, arena.winners) == ("game_over", winners)


def test_rule_3_a_dead_player_with_the_target_ends_nothing():
    arena, ada = staged((0, 0))
    ada.hp, ada.score = 0, 100
    arena.tick()
    assert arena.phase == "playing"


@pytest.mark.parametrize(("hp", "winners"), [(100, [ADA]), (0, [])])
def test_rule_3_time_runs_out_with_or_without_a_winner(hp, winners):
    arena, ada = staged((0, 0), target_score=0, duration_seconds=2)
    ada.hp = hp
    assert ticks_until(arena, lambda: arena.phase == "game_over") == 40
    assert arena.winners == winners


def test_rule_3_the_standings_outlast_leaving_and_joining():
    arena, ada, _bo = staged((0, 0), (9, 9))
    ada.score = 100
    arena.tick()
    arena.tick([Leave(ADA), *joins(CY)])
    assert [(one.id, one.score, one.won) for one in arena.standings] == [
        (ADA, 100, True),
        (BO, 0, False),
    ]


def test_rule_4_playing_again_resets_players_orbs_enemies_and_power_ups_in_that_order():
    arena, ada, bo = staged((0, 0), (9, 9))
    assert arena.tick([PlayAgain(BO)]) == []
    ada.score, arena.enemies[0].hp = 100, 1
    arena.power_ups[0].visible, arena.power_ups[0].timer = False, 99
    arena.tick()
    spots = coming_spots(arena.chance.state, 19)
    arena.tick([PlayAgain(BO), PlayAgain(ADA)])
    assert list(map(where, [ada, bo, *arena.orbs, *arena.enemies, *arena.power_ups])) == spots
    assert (arena.phase, arena.clock, arena.winners, ada.score) == ("countdown", 0, [], 0)
    assert (arena.enemies[0].hp, arena.power_ups[0].visible) == (2, True)


@pytest.mark.parametrize(("fewest", "phase"), [(1, "countdown"), (2, "lobby")])
def test_rule_4_a_join_that_finds_nobody_plays_again(fewest, phase):
    arena, ada = staged((0, 0), min_players=fewest)
    ada.score = 100
    arena.tick()
    arena.tick([Leave(ADA), *joins(BO)])
    assert (arena.phase, arena.winners) == (phase, [])


def test_rule_4_a_new_arena_starts_with_a_reset():
    arena = new_arena(seed=7)
    assert list(map(where, [*arena.orbs, *arena.enemies, *arena.power_ups])) == coming_spots(7, 17)


def test_rule_15_the_earlier_player_strikes_first():
    arena, ada, bo = staged((0, 0), (0, 0))
    ada.hp = bo.hp = 10
    arena.tick([Input(BO, attack=True), Input(ADA, attack=True)])
    assert (ada.hp, bo.hp) == (10, 0)


def test_rule_15_a_tie_for_nearest_goes_to_the_earlier():
    arena, ada, bo = staged((-0.5, 0), (0.5, 0))
    put(arena.orbs[0], 0, 0)
    orc = put(arena.enemies[0], 0, 0)
    arena.tick()
    assert (ada.score, bo.score, facing(orc)) == (10, 0, (-1, 0))


def test_rule_15_moves_then_melee_skill_orbs_power_ups_enemies_and_the_clock():
    arena, ada = staged((0, 0), target_score=10)
    for pickup in (arena.orbs[0], arena.power_ups[2]):
        put(pickup, 0, 1.3)
    put(arena.enemies[0], 0, -0.5).hp = 9
    events = arena.tick([Input(ADA, z=1, attack=True, skill=True)])
    assert kinds(events) == [
        "melee",
        "skill",
        "enemy_hurt",
        "orb",
        "double",
        "enemy_attack",
        "hurt",
    ]
    assert (ada.score, arena.phase) == (10, "game_over")


def test_rule_15_timers_run_only_in_play_and_from_its_first_tick():
    arena = new_arena()
    arena.tick(joins(ADA))
    wait(arena, 59)
    assert arena.players[ADA].immunity == 20
    arena.tick()
    assert arena.players[ADA].immunity == 19


def test_rule_16_mulberry32_from_1():
    chance = Mulberry32(1)
    assert [chance.next() for _ in range(3)] == [2693262067, 11749833, 2265367787]


def test_rule_17_neither_twin_uses_arithmetic_that_platforms_disagree_on():
    forbidden = r"\b(sin|cos|atan2|hypot|pow|exp|round|sum|random|now)\(|\w ?\*\* ?\w"
    python = set(Path(engine.__file__).parent.glob("*.py"))
    sources = [*python, *(ROOT / "static/js/arena/engine").glob("*.js")]
    found = {file.name for file in sources if re.search(forbidden, file.read_text())}
    # Snapshots round for the wire, and nothing of that comes back into the simulation.
    assert found == {"snapshots.py"}


@pytest.mark.parametrize(
    ("name", "color"),
    [("A", "#ce93d8"), ("Ab", "#4fc3f7"), ("😀", "#4fc3f7"), ("zzzzzzzz", "#f48fb1")],
)
def test_rule_21_a_name_gives_a_color(name, color):
    arena = new_arena()
    arena.tick([Join(ADA, name, "mage")])
    assert arena.players[ADA].color == color


@pytest.mark.parametrize(("asked", "hero"), [("mage", "mage"), ("Demon", "demon"), ("x", "knight")])
def test_rule_21_an_unknown_class_is_a_knight(asked, hero):
    assert staged((0, 0), hero=asked)[1].hero == hero
