from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from game.models import Connection, Process, Room, Seat
from game.runtime.deadlines import HoldDue, next_due
from game.services import arena_seats, directory, expiry, moderation, presence, rooms, seats
from game.services.errors import Locked, NoPlace, Removed, RoomGone
from game.services.play_now import play_now
from game.services.roster import Roster
from lobby.models import Player


@pytest.fixture
def arena(new_party):
    return new_party("arena", public=True)


def set_status(arena, status):
    Room.objects.filter(pk=arena.id).update(status=status)


def pass_time(seconds):
    """Move every stored moment back."""
    back = timedelta(seconds=seconds)
    Seat.objects.update(away_since=F("away_since") - back)
    moments = ("vacant_since", "awake_since", "changed_at")
    Room.objects.update(**{name: F(name) - back for name in moments})


def after(seconds, room_id):
    """The room once that time has passed, with no table to keep its clock."""
    pass_time(seconds)
    expiry.expire_rooms()
    return Roster.load(room_id)


def unentered(**settings):
    host = Player.objects.create_guest("Hal")
    return rooms.create_room(host, rooms.RoomSettings("arena", **settings))


@pytest.mark.parametrize("status", Room.OPEN)
def test_seats_are_taken_and_freed_in_any_phase_which_they_leave_alone(arena, status):
    set_status(arena, status)
    bo = arena.welcome("Bo")
    assert arena.names == ["Ada", "Bo"]
    seats.leave(arena.id, bo.pk)
    assert (arena.names, arena.roster.room.status) == (["Ada"], status)


def test_the_thirteenth_watches_and_gets_the_next_seat_with_the_class_they_asked_for(arena):
    set_status(arena, "playing")
    others = [arena.welcome(f"Player {number}") for number in range(11)]
    late = arena.welcome("Late", hero="demon")
    assert [one.name for one in arena.roster.queue()] == ["Late"]
    seats.leave(arena.id, others[3].pk)
    seat = arena.roster.seat_of(late.pk)
    assert (seat.position, seat.hero) == (11, "demon")


def test_a_full_arena_without_watchers_turns_a_newcomer_away(new_party):
    arena = new_party("arena", seats=1, watchers=False)
    with pytest.raises(NoPlace):
        arena.welcome("Bo")


def test_rule_21_names_are_the_sites_and_an_unknown_class_is_the_knight(arena):
    arena.welcome("Ada", hero="mage")
    arena.welcome("Bo", hero="a wizard of some length")
    assert [(seat.name, seat.hero) for seat in arena.roster.seats] == [
        ("Ada", "knight"),
        ("Ada 2", "mage"),
        ("Bo", "knight"),
    ]


def test_a_class_once_chosen_changes_on_request_and_not_by_reconnecting(arena):
    assert arena.roster.seats[0].hero == "knight"
    arena.connect(arena.host, hero="demon")
    connection = arena.connect(arena.host, hero="mage")
    presence.sit(connection)
    assert arena.roster.seats[0].hero == "demon"
    presence.sit(connection, hero="archer")
    assert [seat.hero for seat in arena.roster.seats] == ["archer"]


def test_rule_22_a_dropped_player_keeps_the_seat_for_15_seconds(new_party):
    arena = new_party("arena", seats=2)
    bo = arena.welcome("Bo", hero="mage")
    arena.welcome("Cy")
    arena.disconnect(bo)
    due = next_due(arena.roster, None)
    assert due == HoldDue(arena.roster.seats[1].away_since + timedelta(seconds=15))

    assert after(14, arena.id).seat_of(bo.pk).hero == "mage"
    arena.connect(bo)
    assert after(60, arena.id).seat_of(bo.pk).hero == "mage"

    arena.disconnect(bo)
    pass_time(15)
    arena_seats.end_holds(arena.id)
    assert arena.names == ["Ada", "Cy"]


def test_a_hold_that_has_run_out_unnoticed_keeps_nobody_out(new_party):
    arena = new_party("arena", seats=1, watchers=False)
    arena.disconnect(arena.host)
    pass_time(16)
    bo = arena.welcome("Bo")
    assert (arena.names, arena.roster.room.host_id) == (["Bo"], bo.pk)


def test_rule_22_leaving_frees_the_seat_at_once_and_the_host_passes_on(arena):
    set_status(arena, "playing")
    bo = arena.welcome("Bo")
    seats.leave(arena.id, arena.host.pk)
    assert (arena.names, arena.roster.room.host_id) == (["Bo"], bo.pk)


def test_rule_22_an_arena_with_no_seat_taken_closes_after_60_seconds(arena):
    set_status(arena, "playing")
    watcher = arena.welcome("Bo", only_watches=True)
    seats.leave(arena.id, arena.host.pk)
    assert next_due(arena.roster, None).at == arena.roster.room.vacant_since + timedelta(seconds=60)
    assert after(59, arena.id).room.status == "playing"
    closed = after(1, arena.id)
    assert closed.room.status == "expired"
    with pytest.raises(RoomGone):
        closed.require_welcome(watcher.pk)


def test_taking_a_seat_keeps_a_vacant_arena_open(arena):
    seats.leave(arena.id, arena.host.pk)
    pass_time(59)
    arena.welcome("Bo")
    assert after(3600, arena.id).room.status == "waiting"


def test_rule_22_an_arena_whose_server_died_closes_from_the_database_alone(arena):
    set_status(arena, "playing")
    Process.objects.update(seen_at=timezone.now() - presence.PROCESS_LIFE)
    presence.reap()
    assert after(74, arena.id).room.status == "playing"
    assert after(1, arena.id).room.status == "expired"


@pytest.mark.parametrize("status", ["waiting", "playing"])
def test_an_arena_that_nobody_entered_lasts_as_long_as_any_waiting_room(db, status):
    room = unentered()
    Room.objects.update(status=status)
    assert after(23 * 3600, room.pk).seat_of(room.host_id).hero == ""
    assert after(3601, room.pk).room.status == "expired"


HOSTS_ON_THEIR_WAY = {
    "friends wait for their host": ({}, True),
    "strangers need a host who is there": ({"public": True}, False),
    "someone needs the seat": ({"seats": 1}, False),
}


@pytest.mark.parametrize(("choices", "stays"), HOSTS_ON_THEIR_WAY.values(), ids=HOSTS_ON_THEIR_WAY)
def test_a_host_who_has_not_come_in(arena, choices, stays):
    room = unentered(**choices)
    pass_time(300)
    arena.id = room.pk
    arena.welcome("Bo")
    for seconds, is_host in ((59, True), (2, stays)):
        pass_time(seconds)
        arena_seats.end_holds(room.pk)
        assert (arena.roster.room.host_id == room.host_id) is is_host


def test_a_seat_held_by_play_now_lapses_even_in_a_room_with_no_host(arena):
    play_now(Player.objects.create_guest("Bo"))
    seats.leave(arena.id, arena.host.pk)
    assert arena.roster.room.host_id is None
    assert after(15, arena.id).seats == []


def test_the_host_moderates_a_running_arena(arena):
    set_status(arena, "playing")
    bo, cy = arena.welcome("Bo"), arena.welcome("Cy")
    moderation.remove(arena.id, arena.host.pk, bo.pk)
    moderation.mute(arena.id, arena.host.pk, cy.pk, muted=True)
    moderation.lock(arena.id, arena.host.pk, locked=True)
    moderation.hand_over(arena.id, arena.host.pk, cy.pk)
    roster = arena.roster
    assert (arena.names, roster.room.host_id) == (["Ada", "Cy"], cy.pk)
    assert roster.member(cy.pk).muted
    with pytest.raises(Removed):
        arena.connect(bo)
    with pytest.raises(Locked):
        arena.welcome("Di")


def test_the_list_has_running_arenas_with_a_seat_and_none_that_is_shut(new_party):
    running, full = new_party("arena", public=True), new_party("arena", public=True, seats=1)
    set_status(running, "playing")
    new_party("arena", public=True, seats=1, watchers=False)
    vacant = new_party("arena", public=True)
    seats.leave(vacant.id, vacant.host.pk)
    assert Connection.objects.filter(room=vacant.id).exists()
    assert [room.pk for room in directory.public_rooms()] == [full.id, running.id]
    assert [room.pk for room in directory.public_rooms(free_seats=True)] == [running.id]


@pytest.mark.parametrize(("public", "forgotten"), [(True, {"Di"}), (False, set())])
def test_a_public_arena_forgets_its_oldest_visitors(new_party, monkeypatch, public, forgotten):
    monkeypatch.setattr(arena_seats, "REMEMBERED_VISITORS", 1)
    party = new_party("arena", public=public)
    party.welcome("Watcher", only_watches=True)
    removed, muted, *others = map(party.welcome, ("Bo", "Cy", "Di", "Eli"))
    moderation.remove(party.id, party.host.pk, removed.pk)
    moderation.mute(party.id, party.host.pk, muted.pk, muted=True)
    for player in (removed, muted, *others):
        seats.leave(party.id, player.pk)
        party.disconnect(player)
    party.welcome("Flo")
    known = {member.name for member in party.roster.members.values()}
    assert known == {"Ada", "Watcher", "Bo", "Cy", "Di", "Eli", "Flo"} - forgotten
