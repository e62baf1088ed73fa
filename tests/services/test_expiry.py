from datetime import timedelta

import pytest
from django.utils import timezone

from game.models import Result, Room
from game.services import directory, expiry, matches, moderation, seats


def idle_for(party, **span):
    Room.objects.filter(pk=party.id).update(changed_at=timezone.now() - timedelta(**span))


LIVES = {
    "a waiting room lasts a day": ("waiting", {"hours": 23}, True),
    "and no longer": ("waiting", {"hours": 25}, False),
    "a finished room lasts a day": ("finished", {"hours": 23}, True),
    "then closes": ("finished", {"hours": 25}, False),
    "a match can be resumed for weeks": ("playing", {"days": 29}, True),
    "but not for ever": ("playing", {"days": 31}, False),
}


@pytest.mark.parametrize(("status", "idle", "is_open"), LIVES.values(), ids=LIVES)
def test_an_empty_room_closes_and_its_history_stays(party, status, idle, is_open):
    seats.add_bot(party.id, party.host.pk, "random")
    if status != "waiting":
        matches.start(party.id, party.host.pk)
    if status == "finished":
        party.finish()
    party.disconnect(party.host)
    idle_for(party, **idle)
    expiry.expire_rooms()
    assert (directory.find_room(party.room.code) is not None) is is_open
    assert directory.rooms_of(party.host).exists() is is_open
    assert Result.objects.count() == (2 if status == "finished" else 0)
    if status != "waiting" and not is_open:
        match = party.room.matches.get()
        assert match.ended_at
        assert matches.may_see(match, party.host)


def test_a_room_with_someone_in_it_never_closes(party):
    idle_for(party, days=100)
    expiry.expire_rooms()
    assert directory.find_room(party.room.code)


def test_locked_and_long_empty_rooms_are_not_listed(new_party):
    quiet, just_left, deserted, locked = (new_party(public=True) for _room in range(4))
    for party in (just_left, deserted):
        party.disconnect(party.host)
    for party in (quiet, deserted):
        idle_for(party, minutes=11)
    moderation.lock(locked.id, locked.host.pk, locked=True)
    assert list(directory.public_rooms()) == [just_left.room, quiet.room]
