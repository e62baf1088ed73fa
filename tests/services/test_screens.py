import uuid
from datetime import timedelta

import pytest
from django.utils import timezone

from game.models import Room, Screen
from game.services import directory, expiry, moderation, presence, screens
from game.services.errors import Locked, NoPlace, Removed, TooManyScreens
from lobby.models import Player


def switch_on(party, player=None, process=None):
    screen = Screen(room_id=party.id, player=player, process=process or party.process)
    screens.switch_on(screen)
    return screen


def test_a_tv_neither_wakes_a_room_nor_keeps_it_listed_or_open(new_party):
    party = new_party(public=True)
    party.disconnect(party.host)
    long_ago = timezone.now() - timedelta(hours=25)
    Room.objects.update(changed_at=long_ago, awake_since=long_ago)
    stays, goes = switch_on(party, party.host), switch_on(party)
    switch_on(party, process=uuid.uuid4())
    presence.depart(party.id, [goes.id])
    presence.reap()
    roster = party.roster
    assert list(roster.screens) == [stays.id]
    assert (roster.room.changed_at, roster.room.awake_since) == (long_ago, long_ago)
    assert roster.present() == roster.watchers() == list(directory.public_rooms()) == []
    expiry.expire_rooms()
    assert directory.find_room(party.room.code) is None
    presence.depart(party.id, [stays.id])
    assert not Screen.objects.exists()


def test_a_person_who_leaves_still_puts_off_the_closing(party):
    Room.objects.update(changed_at=timezone.now() - timedelta(hours=25))
    party.disconnect(party.host)
    expiry.expire_rooms()
    assert directory.find_room(party.room.code)


@pytest.mark.parametrize(("watchers", "refusal"), [(False, NoPlace), (True, Locked)])
def test_a_closed_door_stops_strangers_but_no_browser_in_the_room(new_party, watchers, refusal):
    party = new_party(watchers=watchers)
    owner = Player.objects.create_guest("Bo")
    party.welcome("Cy", companion_of=owner.pk)
    moderation.lock(party.id, party.host.pk, locked=watchers)
    for stranger in (None, Player.objects.create_guest("Di")):
        with pytest.raises(refusal):
            switch_on(party, stranger)
    assert {switch_on(party, one).id for one in (party.host, owner)} == set(party.roster.screens)


def test_the_browser_of_a_removed_companion_is_refused(party):
    owner = Player.objects.create_guest("Bo")
    moderation.remove(party.id, party.host.pk, party.welcome("Cy", companion_of=owner.pk).pk)
    with pytest.raises(Removed):
        switch_on(party, owner)


def test_tvs_are_bounded_and_strangers_cannot_crowd_out_the_room(party):
    for player in (None, party.host):
        for _screen in range(screens.MOST_SCREENS):
            switch_on(party, player)
    for player in (None, party.host, Player.objects.create_guest("Bo")):
        with pytest.raises(TooManyScreens):
            switch_on(party, player)
