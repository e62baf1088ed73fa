import pytest

from game.engines.core import Outcome
from game.models import Move, Result, Room
from game.services import matches, moves
from game.services.moves import Draft


@pytest.fixture
def match(transactional_db, party):
    party.welcome("Bo")
    matches.start(party.id, party.host.pk)
    return party.roster.room.match


def draft(match, number, outcome=None, **fields):
    row = Move(match=match, number=number, move="draw", events=[], state={}, **fields)
    return Draft(row, outcome)


def numbers(match):
    return list(match.moves.values_list("number", flat=True))


def test_a_taken_number_fails_alone_and_the_rest_of_its_batch_is_stored(match):
    assert moves.append([draft(match, 1), draft(match, 1), draft(match, 2)]) == [True, False, True]
    assert numbers(match) == [0, 1, 2]


def test_a_player_can_use_an_id_once_in_a_match(party, match):
    sent = {"player": party.host, "client_id": "tap"}
    assert moves.append([draft(match, 1, **sent)]) == [True]
    assert moves.append([draft(match, 2, **sent)]) == [False]
    assert moves.find_sent(party.id, party.host.pk, "tap", matches=1).number == 1


def test_a_resend_is_found_by_a_table_that_has_yet_to_hear_of_the_rematch(party, match):
    moves.append([draft(match, 1, Outcome((0,), (9, 0)), player=party.host, client_id="tap")])
    matches.rematch(party.id, match.pk)
    assert party.roster.room.match != match
    assert moves.find_sent(party.id, party.host.pk, "tap", matches=1, up_to=match.pk).number == 1


def test_the_last_move_the_results_and_the_status_commit_together(party, match):
    assert moves.append([draft(match, 1, Outcome((1,), (0, 42)))]) == [True]
    results = match.results.values_list("name", "score", "won")
    assert list(results) == [("Ada", 0, False), ("Bo", 42, True)]
    assert party.roster.room.status == Room.Status.FINISHED
    assert party.roster.room.match.ended_at
    assert [seat.wins for seat in party.roster.seats] == [0, 1]


def test_a_last_move_that_loses_a_race_leaves_no_result(party, match):
    moves.append([draft(match, 1)])
    assert moves.append([draft(match, 1, Outcome((1,), (0, 42)))]) == [False]
    assert not Result.objects.exists()
    assert party.roster.room.status == Room.Status.PLAYING


def test_a_room_that_has_closed_fails_alone(party, match):
    Room.objects.update(status=Room.Status.EXPIRED)
    assert moves.append([draft(match, 1), draft(match, 2, Outcome((0,), (0, 0)))]) == [True, False]
