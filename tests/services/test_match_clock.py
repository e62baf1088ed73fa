"""Which time counts against a match's time limit."""

from datetime import timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from game.models import Move, Process, Room
from game.services import clocks, hot_seat, match_clock, matches, presence, seats

MINUTE = timedelta(minutes=1)


@pytest.fixture
def party(new_party):
    """Of ten minutes, three have gone by, and the last move was made after one."""
    party = new_party(rules={"time_limit": 10})
    seats.add_bot(party.id, party.host.pk, "random")
    matches.start(party.id, party.host.pk)
    began = timezone.now() - 3 * MINUTE
    Room.objects.update(playing_since=began)
    Move.objects.update(made_at=began + MINUTE)
    return party


def minutes_left(party):
    room = party.roster.room
    ends = match_clock.ends_at(room)
    return round((ends - timezone.now() if ends else match_clock.time_left(room)) / MINUTE)


def is_running(party):
    return match_clock.ends_at(party.roster.room) is not None


def kill_the_server():
    Process.objects.update(seen_at=timezone.now() - presence.PROCESS_LIFE)


def test_the_clock_stops_while_nobody_is_there(party):
    party.disconnect(party.host)
    party.welcome("Watcher", only_watches=True)
    assert (is_running(party), minutes_left(party)) == (False, 7)
    party.connect(party.host)
    assert (is_running(party), minutes_left(party)) == (True, 7)


def test_coming_back_does_not_start_a_paused_clock(party):
    clocks.pause(party.id, party.host.pk)
    party.disconnect(party.host)
    party.connect(party.host)
    assert (is_running(party), minutes_left(party)) == (False, 7)


def test_after_a_crash_the_clock_is_back_at_the_last_move(party):
    kill_the_server()
    presence.reap()
    assert (is_running(party), minutes_left(party)) == (False, 9)


def test_so_it_is_when_a_player_is_back_before_the_crash_is_noticed(party):
    kill_the_server()
    party.process = uuid4()
    presence.keep_alive(party.process)
    party.connect(party.host)
    assert (is_running(party), minutes_left(party)) == (True, 9)


def test_an_outage_of_the_database_costs_no_time(party):
    clocks.restart(party.id)
    assert (is_running(party), minutes_left(party)) == (True, 9)


def test_a_match_that_is_ended_has_no_clock_and_the_next_starts_afresh(party):
    matches.end(party.id, party.host.pk)
    assert (is_running(party), match_clock.time_left(party.roster.room)) == (False, None)
    matches.start(party.id, party.host.pk)
    assert minutes_left(party) == 10


def test_one_device_shuffles_its_seats_and_keeps_the_clock_stopped_until_it_connects(party):
    sitters = [hot_seat.Sitter("Mei"), hot_seat.Sitter("Bo"), hot_seat.Sitter(level="random")]
    room = hot_seat.start(party.host, "uno", {"time_limit": 2, "shuffle_seats": True}, sitters)
    assert room.match.players == [seat.name for seat in room.seats.all()]
    assert {seat.name for seat in room.seats.filter(shared=True)} == {"Mei", "Bo"}
    assert match_clock.time_left(room) == 2 * MINUTE
