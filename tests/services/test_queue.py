"""Who gets the next seat."""

from copy import copy

import pytest

from game.engines.catalog import CATALOG, GAMES
from game.models import Room, Seat
from game.services import cover, matches, moderation, presence, rooms, seats
from game.services.errors import NotAllowed


def queue_of(party):
    return [member.name for member in party.roster.queue()]


def test_a_seat_that_comes_free_goes_to_whoever_is_here_and_has_waited_longest(new_party):
    party = new_party(seats=2)
    bo, cy, _di, _eli = (party.welcome(name) for name in ("Bo", "Cy", "Di", "Eli"))
    party.disconnect(cy)
    seats.leave(party.id, bo.pk)
    assert (party.names, queue_of(party)) == (["Ada", "Di"], ["Eli"])
    party.connect(cy)
    assert queue_of(party) == ["Cy", "Eli"]
    seats.leave(party.id, cy.pk)
    assert queue_of(party) == ["Eli"]


def test_more_seats_or_fewer_bots_let_the_queue_in(new_party):
    party = new_party(seats=2)
    seats.add_bot(party.id, party.host.pk, "random")
    party.welcome("Bo")
    party.welcome("Cy")
    seats.remove_bot(party.id, party.host.pk, 1)
    assert party.names == ["Ada", "Bo"]
    rooms.change_settings(party.id, party.host.pk, rooms.RoomSettings("uno", seats=3))
    assert party.names == ["Ada", "Bo", "Cy"]


def test_a_rematch_takes_only_as_many_newcomers_as_the_rules_allow(new_party):
    party = new_party(rules={"partners": True})
    bo, _cy, _di = (party.welcome(name) for name in ("Bo", "Cy", "Di"))
    matches.start(party.id, party.host.pk)
    party.welcome("Eli")
    party.welcome("Flo")
    seats.leave(party.id, bo.pk)
    party.finish()
    assert matches.why_not_start(party.roster) is None
    matches.rematch(party.id, party.roster.room.match_id)
    assert party.roster.room.match.players == ["Ada", "Cy", "Di", "Eli"]
    assert queue_of(party) == ["Flo"]


def test_a_newcomer_to_a_finished_room_that_all_have_left_gets_a_seat_and_hosts(party):
    seats.add_bot(party.id, party.host.pk, "random")
    matches.start(party.id, party.host.pk)
    party.finish()
    seats.leave(party.id, party.host.pk)
    bo = party.welcome("Bo")
    room = party.roster.room
    assert (room.status, room.host_id, party.names[1:]) == (Room.Status.WAITING, bo.pk, ["Bo"])


def test_a_finished_room_waits_a_grace_for_its_last_player_then_lets_the_queue_in(party, settings):
    seats.add_bot(party.id, party.host.pk, "random")
    matches.start(party.id, party.host.pk)
    party.welcome("Bo")
    party.finish()
    party.disconnect(party.host)
    cover.end_graces(party.id)
    assert party.roster.room.status == Room.Status.FINISHED
    settings.RECONNECT_GRACE_SECONDS = 0
    cover.end_graces(party.id)
    roster = party.roster
    assert (party.names[2:], roster.room.host_id) == (["Bo"], roster.seats[2].player_id)


@pytest.mark.parametrize(("public", "players"), [(True, ["Ada", "Cy"]), (False, ["Ada", "Bo"])])
def test_only_a_private_room_keeps_an_absent_seat_for_the_rematch(new_party, public, players):
    party = new_party(public=public, seats=2)
    bo = party.welcome("Bo")
    matches.start(party.id, party.host.pk)
    party.welcome("Cy")
    party.disconnect(bo)
    Seat.objects.filter(player=bo).update(covered=True)
    party.finish()
    matches.rematch(party.id, party.roster.room.match_id)
    assert party.roster.room.match.players == players


def test_asking_for_a_new_match_ends_a_rest(party):
    bo = party.welcome("Bo")
    matches.start(party.id, party.host.pk)
    for player in (party.host, bo):
        cover.rest(party.id, player.pk, player.pk)
    party.finish()
    matches.mark_ready(party.id, bo.pk, "the end")
    matches.start(party.id, party.host.pk)
    assert [seat.resting for seat in party.roster.seats] == [False, False]


def test_leaving_a_seat_is_no_way_to_see_a_bots_hand(party):
    bo = party.welcome("Bo")
    seats.add_bot(party.id, party.host.pk, "random")
    moderation.open_bot_seats(party.id, party.host.pk, is_open=True)
    matches.start(party.id, party.host.pk)
    connection = party.connect(bo)
    seats.leave(party.id, bo.pk)
    with pytest.raises(NotAllowed):
        presence.sit(connection, 2)
    presence.sit(connection, 1)
    assert party.roster.is_seated(bo.pk)


def test_the_host_can_free_a_covered_seat_without_banning_its_person(party):
    bo = party.welcome("Bo")
    with pytest.raises(NotAllowed):
        seats.remove_bot(party.id, party.host.pk, 1)
    party.disconnect(bo)
    Seat.objects.filter(player=bo).update(covered=True)
    seats.remove_bot(party.id, party.host.pk, 1)
    assert party.names == ["Ada"]
    party.connect(bo)
    assert party.names == ["Ada", "Bo"]


def test_another_game_keeps_the_seats_if_they_fit(party, monkeypatch):
    duel = copy(GAMES["uno"])
    duel.slug, duel.max_seats, duel.bots = "duel", 2, {"normal": duel.bots["normal"]}
    for games in (GAMES, CATALOG):
        monkeypatch.setitem(games, "duel", duel)
    for _bot in range(2):
        seats.add_bot(party.id, party.host.pk, "random")
    with pytest.raises(NotAllowed, match="3 seats are taken"):
        rooms.change_game(party.id, party.host.pk, "duel", {})
    seats.remove_bot(party.id, party.host.pk, 2)
    rooms.change_game(party.id, party.host.pk, "duel", {})
    matches.start(party.id, party.host.pk)
    assert party.roster.room.match.game == "duel"
    assert [seat.level for seat in party.roster.seats] == ["", "normal"]


@pytest.mark.parametrize("in_a_match", [False, True], ids=["waiting", "playing"])
def test_deleting_a_player_gives_up_their_seat_as_a_change_that_tables_notice(party, in_a_match):
    bo = party.welcome("Bo")
    if in_a_match:
        matches.start(party.id, party.host.pk)
    before = party.roster.room.revision
    party.host.delete()
    roster = party.roster
    assert (roster.room.host_id, roster.room.revision > before) == (bo.pk, True)
    assert [seat.left for seat in roster.seats] == ([True, False] if in_a_match else [False])
