from datetime import timedelta

import pytest
from django.utils import timezone

from game.models import Process, Seat
from game.services import matches, presence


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
