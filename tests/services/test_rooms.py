import uuid

import pytest

from game.engines.core import Refused
from game.models import Connection
from game.services import directory, matches, presence, rooms, seats
from game.services.errors import NoPlace, NotAllowed
from game.services.rooms import RoomSettings
from lobby.models import Player


def test_a_code_is_found_in_any_letter_case_and_nothing_else_is(party):
    assert directory.find_room(f" {party.room.code.lower()} ") == party.room
    assert directory.find_room(party.room.code[:5] + "\0") is None


def test_a_room_stores_a_value_for_every_option(party):
    assert set(party.room.rules) == {option.key for option in party.room.engine.options}


@pytest.mark.parametrize(
    "wrong",
    [{"seats": 1}, {"seats": 11}, {"turn_seconds": -1}, {"rules": {"stacking": "lots"}}],
    ids=str,
)
def test_settings_that_are_refused_change_nothing(party, wrong):
    before = party.roster.room
    with pytest.raises(Refused):
        rooms.change_settings(party.id, party.host.pk, RoomSettings("uno", public=True, **wrong))
    assert (party.roster.room.public, party.roster.room.revision) == (False, before.revision)


def test_only_the_host_changes_rules_and_only_until_the_start(party):
    guest = party.welcome("Bo")
    settings = RoomSettings("uno", {"stacking": "same"})
    with pytest.raises(NotAllowed, match="host"):
        rooms.change_settings(party.id, guest.pk, settings)
    rooms.change_settings(party.id, party.host.pk, settings)
    matches.start(party.id, party.host.pk)
    assert party.roster.room.match.rules["stacking"] == "same"
    with pytest.raises(NotAllowed, match="during a match"):
        rooms.change_settings(party.id, party.host.pk, RoomSettings("uno"))


def test_the_seats_can_not_shrink_below_those_taken(party):
    party.welcome("Bo")
    party.welcome("Cy")
    with pytest.raises(NotAllowed, match="3 seats are taken"):
        rooms.change_settings(party.id, party.host.pk, RoomSettings("uno", seats=2))


def test_a_full_room_is_watched_unless_it_takes_no_watchers(new_party):
    open_room, closed_room = new_party(seats=2), new_party(seats=2, watchers=False)
    for party in (open_room, closed_room):
        party.welcome("Bo")
    open_room.welcome("Cy")
    assert [watcher.name for watcher in open_room.roster.watchers()] == ["Cy"]
    with pytest.raises(NoPlace):
        closed_room.welcome("Cy")


def test_seats_close_up_and_the_host_passes_on_when_the_host_leaves(party):
    heir = party.welcome("Bo")
    seats.add_bot(party.id, party.host.pk, "random")
    seats.leave(party.id, party.host.pk)
    assert [(seat.position, seat.level) for seat in party.roster.seats] == [(0, ""), (1, "random")]
    assert party.roster.room.host_id == heir.pk


def test_the_public_list_has_only_public_rooms_and_can_ask_for_a_free_seat(new_party):
    new_party()
    free, full = new_party(public=True), new_party(public=True, seats=2)
    full.welcome("Bo")
    assert [(room, room.seated) for room in directory.public_rooms()] == [
        (full.room, 2),
        (free.room, 1),
    ]
    assert list(directory.public_rooms(free_seats=True)) == [free.room]


def test_a_name_that_an_admin_typed_is_cut_to_fit_the_room(db):
    """It may have 150 characters, and Postgres refuses a value that overflows its column."""
    host, namesake = (Player.objects.create_user("m" * 149 + last) for last in "12")
    room = rooms.create_room(host, RoomSettings("uno"))
    process = uuid.uuid4()
    presence.keep_alive(process)
    for player in (host, namesake, namesake):
        socket = Connection(room=room, player=player, process=process)
        presence.arrive(socket, player.get_short_name())

    assert [seat.name for seat in room.seats.all()] == ["m" * 36, "m" * 36 + " 2"]
