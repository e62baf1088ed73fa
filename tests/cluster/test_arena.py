"""An arena across two servers. Ada's runs it, since she is first in, and Bo is on the other."""

import pytest

from tests.support import hurried, wait_until
from tests.support.arena_players import (
    ENDLESS,
    LOBBY,
    cast,
    close_arenas,
    enter,
    results,
    see,
    see_past,
    see_phase,
    see_player,
    see_status,
    standings,
    steer,
    update,
)
from tests.support.cluster import running_cluster
from tests.support.positions import moment, query

CAST = [("Ada", "mage"), ("Bo", "knight")]


@pytest.fixture(scope="module")
def cluster():
    with running_cluster(program=hurried.PROGRAM) as running:
        yield running


@pytest.fixture
def across(cluster):
    first, second = cluster.servers
    yield lambda rules: enter(first, rules, second, hero="mage")
    close_arenas(second)
    assert [site.output for site in cluster.servers if "Traceback" in site.output] == []


def assert_they_share_one_arena(ada, bo):
    """Each steers, and both are shown the very same tick."""
    for mover, other in ((ada, bo), (bo, ada)):
        see_player(other, mover, seq=steer(mover, x=0.02), moving=True)
    view = see(ada)
    see_past(bo, view["tick"])
    assert view in [seen.view for seen in bo.snapshots]


def test_a_player_on_another_server_plays_and_stands_still_once_dropped(across):
    ada, bo = across(LOBBY)
    assert_they_share_one_arena(ada, bo)
    assert "fallen" in bo.refusal("respawn")
    ada.close()
    see_player(bo, ada, moving=False)
    see_player(bo, seq=steer(bo, z=0.02), moving=True)
    ada = ada.guest.join(ada.code)
    bo.close()
    see_player(ada, bo, moving=False)
    assert not ada.of_type("restarted") + bo.of_type("restarted")


def test_without_redis_the_owners_players_go_on_and_the_rest_come_back(cluster, across):
    ada, bo = across(LOBBY)
    see_player(ada, bo, seq=steer(bo, x=0.02), moving=True)
    with cluster.redis.stopped():
        see_player(ada, bo, moving=False)
        see_player(ada, seq=steer(ada, x=0.02), moving=True)
        meanwhile = steer(bo, block=True)
    see_player(bo, seq=meanwhile, blocking=True)
    assert_they_share_one_arena(ada, bo)
    assert not ada.of_type("restarted") + bo.of_type("restarted")


def test_a_result_outlasts_a_database_outage_and_is_stored_once(cluster, across):
    ada, bo = across({"min_players": 2, "duration_seconds": 1})
    first = see_phase(bo, "game_over")
    see_status(bo, "finished")
    with cluster.postgres.stopped():
        bo.do("next")
        see_phase(bo, "countdown")
        second = see_phase(bo, "game_over")
    wait_until(lambda: len(results(bo)) > 2, "the second result")
    bo.do("next")
    see_status(bo, "playing")
    assert results(bo)[:4] == standings(first) + standings(second)
    ada.do("ping")
    assert not ada.of_type("restarted") + bo.of_type("restarted")


def test_a_frozen_owner_is_replaced_and_follows_the_new_one_when_it_wakes(cluster, across):
    ada, bo = across(LOBBY)
    with cluster.servers[0].frozen():
        update(bo, "game_lease", "expires_at", moment(cluster.servers[1]))
        bo.until(lambda: bo.of_type("restarted"))
    ada.until(lambda: ada.of_type("restarted"))
    assert cast(see(ada)) == CAST
    assert_they_share_one_arena(ada, bo)
    terms = "SELECT term FROM game_lease JOIN game_room room ON room.id = room_id WHERE code = %s"
    assert query(cluster.servers[1], terms, bo.code) == [(2,)]


def test_an_owner_that_is_stopped_gives_up_its_lease(cluster, across):
    ada, bo = across(LOBBY)
    with cluster.servers[0].stopped():
        assert ada.close_code() == 4503
        bo.until(lambda: bo.of_type("restarted"))
        assert cast(see(bo)) == CAST


def test_when_the_owner_is_killed_the_other_starts_afresh_with_the_same_players(cluster, across):
    ada, bo = across(ENDLESS)
    see_phase(bo, "playing")
    cluster.servers[0].kill()
    bo.until(lambda: bo.of_type("restarted"))
    view = see(bo)
    assert (view["tick"], view["phase"], cast(view)) == (1, "countdown", CAST)
    back = ada.guest.join(ada.code, server=cluster.servers[1])
    see_player(bo, back, seq=steer(back))
    see(back)
    assert back.of_type("restarted") == bo.of_type("restarted") == [{"type": "restarted"}]
    assert results(bo) == []
