"""Who runs an arena, and what they may store."""

from uuid import uuid4

import pytest
from django.utils import timezone

from game.engines.arena import Standing
from game.models import Lease, Match, Result, Room
from game.services import arena_results, leases, rooms
from game.services.arena_results import Outcome
from game.services.leases import LeaseLost

FIRST, SECOND, THIRD = uuid4(), uuid4(), uuid4()


@pytest.fixture
def arena(new_party):
    return new_party("arena")


@pytest.fixture
def tenure(arena):
    return leases.claim(arena.id, FIRST, None)


def holder(arena):
    return leases.renew(uuid4(), [], [arena.id])[arena.id]


def lapse():
    Lease.objects.update(expires_at=timezone.now())


def won_by(player):
    standings = [Standing(player.pk, "Ada", "mage", "#90caf9", 100, True)]
    return Outcome({"target_score": 100}, standings, timezone.now(), timezone.now())


def test_a_lease_changes_hands_only_once_it_has_lapsed_and_then_only_once(arena, tenure):
    assert leases.claim(arena.id, SECOND, None) is None
    assert leases.claim(arena.id, SECOND, holder(arena)) is None
    lapse()
    lapsed = holder(arena)
    assert leases.claim(arena.id, SECOND, lapsed) == (arena.id, SECOND, 2, True)
    assert leases.claim(arena.id, THIRD, lapsed) is None


def test_an_owner_that_renews_late_but_first_keeps_its_lease(arena, tenure):
    lapse()
    lapsed = holder(arena)
    leases.renew(FIRST, [arena.id], [])
    assert leases.claim(arena.id, SECOND, lapsed) is None


def test_a_released_lease_is_free_at_once_and_is_no_takeover(arena, tenure):
    leases.release(tenure)
    assert leases.claim(arena.id, SECOND, holder(arena)) == (arena.id, SECOND, 2, False)


def test_a_deposed_owner_can_store_nothing(arena, tenure):
    lapse()
    heir = leases.claim(arena.id, SECOND, holder(arena))
    arena_results.record(heir, Room.Status.PLAYING)
    with pytest.raises(LeaseLost):
        arena_results.record(tenure, Room.Status.FINISHED, won_by(arena.host))
    leases.release(tenure)
    assert (arena.roster.room.status, Match.objects.count()) == ("playing", 0)
    assert holder(arena).process == SECOND


def test_a_result_that_is_sent_twice_is_stored_once(arena, tenure):
    outcome = won_by(arena.host)
    for _attempt in range(2):
        arena_results.record(tenure, Room.Status.FINISHED, outcome)
    assert list(Result.objects.values_list("player", "hero", "score", "won")) == [
        (arena.host.pk, "mage", 100, True)
    ]
    assert (arena.roster.room.status, arena.roster.seats[0].wins) == ("finished", 1)


def test_a_result_is_kept_for_a_player_who_was_deleted_meanwhile(arena, tenure):
    outcome = won_by(bo := arena.welcome("Bo"))
    bo.delete()
    arena_results.record(tenure, Room.Status.FINISHED, outcome)
    assert Result.objects.get().player is None


def test_a_room_that_has_turned_to_cards_keeps_its_own_status(arena, tenure):
    rooms.change_game(arena.id, arena.host.pk, "uno", {})
    arena_results.record(tenure, Room.Status.PLAYING)
    assert arena.roster.room.status == "waiting"
