from datetime import timedelta

import pytest
from django.utils import timezone

from game.models import Move, Process, Room, Seat
from game.services import clocks, cover, matches, presence, seats


def away_for(player, **span):
    Seat.objects.filter(player=player).update(away_since=timezone.now() - timedelta(**span))


@pytest.mark.parametrize(("seconds", "stays_covered"), [(1, True), (300, False)])
def test_graces_start_afresh_after_a_standstill_but_not_a_refresh(party, seconds, stays_covered):
    absent = party.welcome("Bo")
    matches.start(party.id, party.host.pk)
    party.disconnect(absent)
    away_for(absent, hours=1)
    Seat.objects.filter(player=absent).update(covered=True)
    party.disconnect(party.host)
    away_for(party.host, seconds=seconds)
    party.connect(party.host)
    assert party.roster.seat_of(absent.pk).covered is stays_covered


def test_the_people_of_a_dead_process_become_away(party):
    presence.reap()
    assert party.roster.present()
    Process.objects.update(seen_at=timezone.now() - presence.PROCESS_LIFE)
    presence.reap()
    assert not party.roster.present()
    assert party.roster.seats[0].away_since


def test_a_socket_counted_again_does_not_undo_a_leave(party):
    bo = party.welcome("Bo")
    connection = party.connect(bo)
    seats.leave(party.id, bo.pk)
    party.disconnect(bo)
    presence.come_back(connection)
    assert (party.names, party.roster.queue()) == (["Ada"], [])
    assert [watcher.name for watcher in party.roster.watchers()] == ["Bo"]


def test_whoever_comes_back_replaces_a_host_whom_a_bot_is_covering(party):
    bo = party.welcome("Bo")
    matches.start(party.id, party.host.pk)
    for player in (party.host, bo):
        party.disconnect(player)
    Seat.objects.filter(player=party.host).update(covered=True)
    party.connect(bo)
    assert party.roster.room.host_id == bo.pk


def test_a_long_pause_uses_up_neither_the_turn_nor_a_grace(party):
    bo = party.welcome("Bo")
    matches.start(party.id, party.host.pk)
    clocks.pause(party.id, party.host.pk)
    party.disconnect(bo)
    paused = timezone.now() - timedelta(hours=1)
    Room.objects.update(paused_at=paused, awake_since=paused - timedelta(minutes=5))
    Move.objects.update(made_at=paused - timedelta(seconds=20))
    away_for(bo, minutes=30)
    cover.end_graces(party.id)
    resumed = timezone.now()
    clocks.resume(party.id, party.host.pk)
    roster = party.roster
    assert resumed <= roster.room.awake_since + timedelta(seconds=20) <= timezone.now()
    assert cover.grace_ends(roster, roster.seats[1]) >= resumed + timedelta(seconds=60)
