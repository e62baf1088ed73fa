"""What the page shows over a slow line. Time is made up, so nothing here depends on speed."""

from itertools import pairwise

import pytest

RIGHT, LEFT, STILL = {"x": 1}, {"x": -1}, {}
A_FRAME_OF_WALKING = 0.09
THERE_AND_BACK = [(1007, "hold", RIGHT), (2130, "hold", LEFT), (2771, "hold", STILL)]


@pytest.fixture
def line(node):
    return lambda script, until=4000, **more: node("line.js", script=script, until=until, **more)


def at(log, moment):
    return next(frame for frame in log["frames"] if frame["at"] >= moment)


def steps(log, whose, begins=0, ends=10_000):
    spots = [frame[whose] for frame in log["frames"] if begins <= frame["at"] <= ends]
    return [after - before for before, after in pairwise(spots)]


@pytest.mark.parametrize("tick_ms", [20, 50, 100])
@pytest.mark.parametrize("round_trip", [0, 150, 400])
def test_your_figure_answers_at_once_and_a_steady_line_needs_no_correcting(
    line, round_trip, tick_ms
):
    log = line(THERE_AND_BACK, roundTrip=round_trip, tickMs=tick_ms)
    assert steps(log, "own", 1010, 2130) == pytest.approx([A_FRAME_OF_WALKING] * 112)
    assert max(map(abs, steps(log, "own"))) == pytest.approx(A_FRAME_OF_WALKING)
    assert at(log, 2880)["own"] == pytest.approx(at(log, 4000)["truth"])


def test_an_uneven_line_is_corrected_smoothly(line):
    zigzag = [(1000 + 233 * turn, "hold", LEFT if turn % 2 else RIGHT) for turn in range(20)]
    log = line([*zigzag, (5700, "hold", STILL)], until=7000, jitter=30)
    assert max(map(abs, steps(log, "own"))) < 2.5 * A_FRAME_OF_WALKING
    assert at(log, 7000)["own"] == pytest.approx(at(log, 7000)["truth"], abs=0.001)


def test_others_glide_evenly_though_snapshots_come_unevenly(line):
    log = line([(3000, "hold", RIGHT)], until=6000, jitter=20)
    assert steps(log, "seen", 3500) == pytest.approx([A_FRAME_OF_WALKING] * 250, abs=0.03)
    assert at(log, 6000)["truth"] - at(log, 6000)["seen"] < 2


@pytest.mark.parametrize("whose", ["own", "seen"])
def test_rule_25_a_push_is_eased_and_a_jump_over_4_snaps(line, whose):
    log = line([(1000, "set", {"x": 1.05}), (2000, "set", {"x": 5.5})])
    assert max(steps(log, whose, 0, 2000)) < 0.25
    assert [round(step, 2) for step in steps(log, whose, 2000) if step > 0.01] == [4.45]


def test_rule_25_the_frame_rate_changes_nothing(line):
    script = [*THERE_AND_BACK, (1500, "set", {"x": 3})]
    fast, slow = (line(script, frameMs=ms)["frames"] for ms in (10, 200))
    assert slow == [frame for frame in fast if frame["at"] % 200 == 0]


def test_speed_and_the_walls_are_foreseen(line):
    effects = {"speed": 40, "shield": 0, "double": 0}
    log = line([(500, "set", {"effects": effects}), (1000, "hold", RIGHT)])
    assert steps(log, "own", 1000, 2300) == pytest.approx([2 * A_FRAME_OF_WALKING] * 130)
    assert min(steps(log, "own")) > -1e-9
    assert max(frame["own"] for frame in log["frames"]) == pytest.approx(30)


def test_your_figure_stops_when_the_server_falls_silent_and_catches_up_after(line):
    log = line(
        [(500, "hold", {"x": 0.5}), (1000, "stall", 3000), (5000, "hold", STILL)], until=6500
    )
    assert not any(steps(log, "own", 2200, 3900))
    assert at(log, 6500)["own"] == pytest.approx(at(log, 6500)["truth"], abs=0.001)


def test_rule_23_input_is_sent_on_change_and_at_most_20_times_a_second(line):
    wiggle = [(1000 + 4 * step, "hold", {"x": step / 250}) for step in range(251)]
    sent = [one for one in line(wiggle)["inputs"] if one["at"] >= 1000]
    assert min(after["at"] - before["at"] for before, after in pairwise(sent)) >= 50
    assert (sent[-1]["x"], sent[-1]["at"] <= 2050) == (1, True)


LOSSES = {
    "a spawn": [(1500, "set", {"hp": 0}), (1600, "command", "respawn")],
    "a reconnect": [(1500, "command", "release"), (1600, "reconnect", None)],
    "a restart": [(1500, "world", {"ticks": 0}), (1500, "command", "release")],
    "a spawn in a missed frame": [
        (1500, "set", {"hp": 0}),
        (1600, "command", "respawn"),
        (1600, "miss", 40),
    ],
    "an input that was dropped": [(900, "lose", 200)],
}


@pytest.mark.parametrize("loss", LOSSES.values(), ids=LOSSES)
def test_rule_23_what_is_held_is_sent_again_after(line, loss):
    log = line([(1000, "hold", {"x": 0.1}), *loss])
    assert at(log, 4000)["truth"] - at(log, 3000)["truth"] == pytest.approx(0.9)


def test_your_swing_shows_at_the_key_press_and_only_once(line):
    log = line([(moment, "strike", "melee") for moment in (1000, 1400, 1900)])
    assert log["events"] == [[1000, "melee"], [1900, "melee"]]


def test_a_swing_that_the_server_will_discard_is_not_shown(line):
    blocking = [(500, "hold", {"block": True}), (600, "strike", "melee"), (700, "hold", STILL)]
    cooling = [(800, "set", {"skillCooldown": 20}), (1000, "strike", "skill")]
    dead = [(1500, "set", {"hp": 0}), (2000, "strike", "melee")]
    assert line([*blocking, *cooling, *dead])["events"] == []


def test_a_strike_just_before_a_guard_lands_and_then_the_guard_goes_up(line):
    log = line([(1000, "hold", RIGHT), (2010, "strike", "melee"), (2030, "hold", {"block": True})])
    assert (log["events"], log["landed"]) == ([[2010, "melee"]], ["melee"])
    assert at(log, 2250)["blocking"]


def test_a_strike_goes_by_the_guard_as_it_is_held_and_not_as_it_was_sent(line):
    raised = [(1000, "hold", RIGHT), (1010, "hold", {"block": True}), (1020, "strike", "melee")]
    lowered = [(1060, "hold", STILL), (1070, "strike", "skill")]
    log = line([*raised, *lowered])
    assert (log["events"], log["landed"]) == ([[1070, "skill"]], ["skill"])


THUMB = [(1000 + 60 * turn, "hold", {"x": 1 - turn % 2 / 100}) for turn in range(45)]


@pytest.mark.parametrize("walk", [[(1000, "hold", RIGHT)], THUMB], ids=["a key", "a stick"])
@pytest.mark.parametrize("begins", [990, 2000])
def test_your_figure_does_not_run_off_while_its_input_is_held_up(line, walk, begins):
    log = line([(begins, "stallUp", 800), *walk])
    assert max(frame["own"] - frame["truth"] for frame in log["frames"]) < 4


def test_your_figure_falls_back_in_step_after_the_server_lets_ticks_go(line):
    log = line([(1000, "hold", RIGHT), (1500, "pause", 700)])
    assert at(log, 3200)["own"] - at(log, 3200)["truth"] < 1


def test_a_missed_frame_neither_jolts_your_figure_nor_repeats_your_swing(line):
    log = line([(1000, "hold", RIGHT), (1950, "strike", "melee"), (2000, "miss", 40)])
    assert steps(log, "own", 1010, 3010) == pytest.approx([A_FRAME_OF_WALKING] * 200)
    assert log["events"] == [[1950, "melee"]]


def test_letting_go_is_not_kept_waiting_by_the_slow_timers_of_a_hidden_tab(line):
    log = line([(1000, "hold", RIGHT), (2000, "throttle", 1000), (2010, "hold", STILL)])
    assert at(log, 2250)["truth"] == at(log, 4000)["truth"]
