"""`serve --workers 2`: two processes on one port."""

import os
import signal
from functools import partial

import pytest

from tests.support import wait_until
from tests.support.client import Guest, join_tv, play_round, start
from tests.support.metrics import read_metrics
from tests.support.positions import made_after, query
from tests.support.server import Server
from tests.support.services import Postgres, Redis


@pytest.fixture(scope="module")
def services():
    with Postgres() as postgres, Redis() as redis:
        yield {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}


@pytest.fixture
def site(services):
    with Server(services, arguments=["--workers", "2"], RATE_LIMITS="off") as running:
        wait_until(lambda: "is ready" in running.output, "both workers")
        yield running


def workers_of(site):
    return site.children("spawn_main")


def join_past(worker, join, code):
    """A socket on the other worker, or its answer. A frozen process can't accept one."""
    os.kill(worker, signal.SIGSTOP)
    try:
        return join(code)
    finally:
        os.kill(worker, signal.SIGCONT)


def processes_at(site, code):
    held = (
        "SELECT process FROM game_connection c JOIN game_room r ON r.id = room_id WHERE code = %s"
    )
    return set(query(site, held, code))


def totals(site):
    counted, refusals = read_metrics(site), ("unoproject_refusals_total", "not_allowed")
    return counted["unoproject_sockets"], counted["unoproject_players"], counted[refusals]


def test_a_table_spans_workers_and_outlives_one_which_is_replaced(site):
    doomed, survivor = workers_of(site)
    guests = Guest(site, "Ada"), Guest(site, "Bo")
    code = guests[0].create_room(rules={"target": 0, "hand_size": 3}, teaching=True)
    ada, bo = join_past(doomed, guests[0].join, code), join_past(survivor, guests[1].join, code)
    assert len(processes_at(site, code)) == 2
    bo.do("chat", text="hello")
    assert ada.until(lambda: ada.of_type("chat"))[0]["text"] == "hello"
    start([ada, bo])

    tv = join_past(survivor, partial(join_tv, site), code)
    pupil = join_past(survivor, Guest(site, "Cy").join, code)
    ada.until(lambda: ada.room["screens"] == 1 and ada.room["watchers"])
    ada.do("react", reaction="clap")
    tv.until(lambda: tv.of_type("reaction"))
    pupil.do("react", reaction="wow")
    for one in (ada, bo, tv, pupil):
        one.until(lambda one=one: len(one.of_type("reaction")) >= 2)
        assert [frame["reaction"] for frame in one.of_type("reaction")] == ["clap", "wow"]
    assert [one.was_shown_hands() for one in (ada, bo, tv, pupil)] == [False, False, False, True]
    assert "Every hand" in join_past(doomed, pupil.guest.join, code).refusal("sit", seat=1)

    bo.refusal("lock", locked=True)
    assert {join_past(worker, totals, site) for worker in (doomed, survivor)} == {(5, 3, 2)}

    os.kill(doomed, signal.SIGKILL)
    bo.close_code()
    wait_until(lambda: workers_of(site) - {doomed, survivor}, "a new worker")
    bo = join_past(survivor, guests[1].join, code)
    bo.reach(0)
    play_round([ada, bo])
    assert ada.view["winners"] == bo.view["winners"] != []

    # The dead worker's sockets are gone, and its refusals are still counted.
    wait_until(lambda: totals(site) == (3, 3, 2), "the totals to settle")
    counted = read_metrics(site)
    assert counted["unoproject_moves_total", "uno", "person"] == len(made_after(ada, 0))
    cpu = {int(key[1]) for key in counted if key[0] == "process_cpu_seconds_total"}
    assert survivor in cpu <= workers_of(site)

    site.stop()
    assert (ada.close_code(), site.process.returncode) == (4503, 0)
    assert not list(site.data_dir.glob("metrics-*"))
    assert not site.is_listening()
    assert "Traceback" not in site.output


def test_workers_free_the_port_when_their_supervisor_is_killed(site):
    assert site.is_listening()
    site.kill()
    wait_until(lambda: not site.is_listening(), "the workers to stop")
    assert not list(site.data_dir.glob("metrics-*"))
