import pytest
from django.utils import timezone

from game.models import SeatPass
from game.services import matches, moderation, passes
from game.services.errors import Locked, NotAllowed
from lobby.models import Player


@pytest.fixture
def bo(party):
    """Seated second in a running match, with a phone that has died."""
    player = party.welcome("Bo")
    matches.start(party.id, party.host.pk)
    party.disconnect(player)
    return player


@pytest.fixture
def phone(db):
    return Player.objects.create_guest("Bo")


def test_a_pass_moves_the_seat_once_with_its_name_and_its_mute(party, bo, phone):
    moderation.mute(party.id, party.host.pk, bo.pk, muted=True)
    token = passes.issue(party.id, party.host.pk, 1)
    passes.redeem(party.id, token, phone)
    roster = party.roster
    assert (roster.seats[1].player_id, party.names) == (phone.pk, ["Ada", "Bo"])
    assert roster.members[phone.pk].muted
    with pytest.raises(NotAllowed, match="used"):
        passes.redeem(party.id, token, Player.objects.create_guest("Cy"))


def test_the_host_stays_host_on_the_new_device_and_can_move_back(party, phone):
    passes.redeem(party.id, passes.issue(party.id, party.host.pk, 0), phone)
    party.connect(phone)
    assert party.roster.room.host_id == phone.pk
    passes.redeem(party.id, passes.issue(party.id, phone.pk, 0), party.host)
    party.connect(party.host)
    assert (party.roster.room.host_id, party.names) == (party.host.pk, ["Ada"])


def test_nobody_can_take_the_seat_of_someone_who_is_here(party, bo, phone):
    token = passes.issue(party.id, party.host.pk, 1)
    party.connect(bo)
    with pytest.raises(NotAllowed, match="connected"):
        passes.issue(party.id, party.host.pk, 1)
    party.disconnect(bo)
    with pytest.raises(NotAllowed, match="no longer good"):
        passes.redeem(party.id, token, phone)
    party.disconnect(party.host)
    with pytest.raises(NotAllowed, match="Only the host"):
        passes.issue(party.id, bo.pk, 0)


def test_a_device_that_was_watching_is_present_at_once(party, bo):
    watcher = party.welcome("Cy")
    passes.redeem(party.id, passes.issue(party.id, party.host.pk, 1), watcher)
    assert party.roster.seats[1].away_since is None


def test_the_device_that_a_seat_left_is_no_way_into_a_locked_room(party, bo, phone):
    passes.redeem(party.id, passes.issue(party.id, bo.pk, 1), phone)
    moderation.lock(party.id, party.host.pk, locked=True)
    with pytest.raises(Locked):
        party.connect(bo, only_watches=True)


def test_where_nobody_may_watch_that_device_can_still_take_a_free_seat(new_party, phone):
    party = new_party(watchers=False)
    passes.redeem(party.id, passes.issue(party.id, party.host.pk, 0), phone)
    party.connect(party.host)
    assert party.names == ["Bo", "Ada"]


def test_a_pass_lapses_with_time_or_a_newer_one_and_fits_one_room(party, new_party, bo, phone):
    older, newer = (passes.issue(party.id, party.host.pk, 1) for _time in range(2))
    for room_id, token in ((party.id, older), (new_party().id, newer)):
        with pytest.raises(NotAllowed):
            passes.redeem(room_id, token, phone)
    SeatPass.objects.update(expires_at=timezone.now())
    with pytest.raises(NotAllowed):
        passes.redeem(party.id, newer, phone)


def test_a_pass_is_not_spent_on_someone_seated_or_removed(party, bo, phone):
    removed = party.welcome("Cy")
    moderation.remove(party.id, party.host.pk, removed.pk)
    token = passes.issue(party.id, party.host.pk, 1)
    for player, why in ((party.host, "already has a seat"), (removed, "took you out")):
        with pytest.raises(NotAllowed, match=why):
            passes.redeem(party.id, token, player)
    moderation.lock(party.id, party.host.pk, locked=True)
    passes.redeem(party.id, token, phone)
    party.connect(phone)
    assert party.roster.seats[1] in party.roster.present()
