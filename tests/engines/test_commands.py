"""What `replay` and `simulate` print, and how they end."""

import json
import multiprocessing
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from functools import partial
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from game.engines import simulation
from game.management import cores
from tests.engines.uno_table import UNO, rules_of
from tests.support.server import COMMAND, run_command

PLAYED = Path(__file__).with_name("records") / "uno-played.json"


def simulate(arguments):
    """The last line, less its timing."""
    output = StringIO()
    call_command("simulate", *arguments.split(), stdout=output)
    summary = json.loads(output.getvalue().splitlines()[-1])
    del summary["seconds"]
    return summary


def test_replay_exits_with_0_when_every_file_is_ok():
    ended = run_command("replay", PLAYED, PLAYED)
    assert ended.returncode == 0
    assert [json.loads(line)["ok"] for line in ended.stdout.splitlines()] == [True, True]


def test_replay_reports_what_it_cannot_open_and_goes_on(tmp_path):
    ended = run_command("replay", tmp_path / "记录.json", tmp_path, PLAYED)
    missing, folder, good = map(json.loads, ended.stdout.splitlines())
    assert (ended.returncode, ended.stderr) == (1, "")
    assert (missing["ok"], folder["ok"], good["ok"]) == (False, False, True)
    assert "记录.json" in missing["error"]


def test_simulate_ends_with_a_json_line_that_its_seed_repeats_in_any_process():
    arguments = "uno --bots normal,random,random --games 6 --seed 7 --preset party"
    ended = run_command("simulate", *arguments.split())
    summary = json.loads(ended.stdout.splitlines()[-1])
    assert (ended.returncode, list(summary)) == (0, ["games", "wins", "moves", "seconds"])
    assert (summary["games"], len(summary["wins"]), sum(summary["wins"])) == (6, 3, 6)
    del summary["seconds"]
    assert summary == simulate(arguments) != simulate(arguments.replace("7", "8"))


def test_simulate_prints_a_confidence_interval_and_nothing_else_to_a_pipe():
    ended = run_command(
        "simulate",
        *["skipbo", "--bots", "strong,random", "--games", "2", "--seed", "1"],
        "--rule",
        "stock_size=8",
    )
    assert "won 2 of 2 (100.0%), 95% confidence interval 34.2% to 100.0%" in ended.stdout
    assert ended.stderr == ""


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775))]
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert simulation.confidence_interval(wins, games) == pytest.approx(interval, abs=1e-4)


def test_rounds_shared_between_processes_come_out_as_they_do_in_one(monkeypatch):
    run, played = cores.Run("uno", rules_of(), ["strong", "normal", "random"], "1"), []
    monkeypatch.setattr(cores, "BATCH_SECONDS", 0)
    monkeypatch.setattr(cores, "POOL_SECONDS", 0)

    def note(rounds):
        played.append((rounds, len(multiprocessing.active_children())))

    assert cores.play_on_cores(run, 12, 2, note) == run.play(range(12))
    assert played == [(1, 0), *[(1, 2)] * 11]
    assert not multiprocessing.active_children()


def test_a_short_run_starts_no_process():
    children = []
    run = cores.Run("uno", rules_of(), ["random", "random"], "1")
    cores.play_on_cores(run, 2, 8, lambda _: children.extend(multiprocessing.active_children()))
    assert not children


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a pseudo-terminal.")
def test_a_terminal_shows_progress_and_ctrl_c_stops_every_process_cleanly():
    screen, terminal = os.openpty()
    arguments = ["simulate", "uno", "--bots", "random,random", "--games", "20000"]
    with subprocess.Popen(
        [*COMMAND, *arguments],
        stderr=terminal,
        start_new_session=True,
        # A test run in a shell's background would hand down its own deafness to Ctrl-C.
        preexec_fn=partial(signal.signal, signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
        env={**os.environ, "TERM": "xterm"},
    ) as process:
        os.close(terminal)
        shown = b""
        while not re.search(rb"\d{3}/20000", shown):
            shown += os.read(screen, 4096)
        os.killpg(process.pid, signal.SIGINT)
        # The terminal closes only once the last process that holds it has ended.
        with suppress(OSError):
            while more := os.read(screen, 4096):
                shown += more
    os.close(screen)
    assert process.returncode == 130
    assert b"Stopped before the last round." in shown
    assert b"Traceback" not in shown


def test_rules_go_on_top_of_the_preset():
    run = "uno --bots normal,random --games 4 --seed 1"
    quick = simulate(f"{run} --preset Quick --rule hand_size=3 --rule WILD4=strict")
    assert quick == simulate(f"{run} --rule uno_call=auto --rule hand_size=3 --rule wild4=strict")
    assert quick != simulate(f"{run} --preset quick")


def test_a_win_counts_for_both_partners():
    run = "uno --bots normal,random,normal,random --games 5 --seed 1 --rule partners=true"
    wins = simulate(run)["wins"]
    assert (wins[:2], sum(wins)) == (wins[2:], 10)


def test_each_bot_takes_every_seat_in_turn():
    seats = []

    def watched(sight, chance):
        seats.append(sight.seat)
        return UNO.bots["random"](sight, chance)

    simulation.simulate(UNO, rules_of(), [watched, *[UNO.bots["random"]] * 2], 3, "1")
    assert set(seats) == {0, 1, 2}


MISTAKES = {
    "chess --bots random,random --games 1": 'no game "chess"',
    "uno --bots random,clever --games 1": 'no bot "clever". The bots are random, normal',
    "uno --bots random --games 1": "2 to 10 players",
    "uno --bots random,random --games 0": "1 or more",
    "uno --bots random,random --games 1 --workers 0": "--workers must be 1 or more",
    "uno --bots random,random --games 1 --preset wild": 'no preset "wild"',
    "uno --bots random,random --games 1 --rule stacking": "KEY=VALUE",
    "uno --bots random,random --games 1 --rule stack=any": 'no option "stack"',
    "uno --bots random,random --games 1 --rule hand_size=26": "It takes 1-25",
    "uno --bots random,random --games 1 --rule partners=true": "exactly four",
}


@pytest.mark.parametrize(("arguments", "cause"), MISTAKES.items())
def test_a_mistake_in_the_arguments_is_named(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        simulate(arguments)


def test_a_round_that_does_not_end_is_reported_with_its_seed(monkeypatch):
    monkeypatch.setattr(simulation, "MAX_MOVES", 3)
    with pytest.raises(CommandError, match=r'did not finish in 3 moves\. The seed was "9"'):
        simulate("uno --bots random,random --games 1 --seed 9")
