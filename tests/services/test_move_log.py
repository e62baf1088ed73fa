from random import Random

import pytest
from django.utils import timezone

from game.engines.core import Outcome
from game.models import Move, Result, Room
from game.runtime.batches import MOST_JOBS
from game.services import entries, matches, moves, snapshots
from game.services.entries import Entry
from game.services.moves import Draft


@pytest.fixture
def match(transactional_db, party):
    party.welcome("Bo")
    matches.start(party.id, party.host.pk)
    return party.roster.room.match


def draft(match, number, outcome=None, **fields):
    row = Entry(match.pk, number, Move.Source.PERSON, "draw", [], {}, timezone.now(), **fields)
    return Draft(row, outcome)


def mark_of(party):
    return snapshots.marks([party.id])[party.id]


def numbers(match):
    return list(match.moves.values_list("number", flat=True))


def test_a_taken_number_fails_alone_and_the_rest_of_its_batch_is_stored(match):
    assert moves.append([draft(match, 1), draft(match, 1), draft(match, 2)]) == [True, False, True]
    assert numbers(match) == [0, 1, 2]


def test_a_full_batch_stores_all_but_the_numbers_that_are_taken(match):
    wanted = range(1, MOST_JOBS + 1)
    taken = Random(1).sample(wanted, 7)
    assert all(moves.append([draft(match, number) for number in taken]))
    stored = moves.append([draft(match, number) for number in wanted])
    assert stored == [number not in taken for number in wanted]
    assert numbers(match) == [0, *wanted]


def test_an_entry_has_every_column_and_reads_back_alike_with_and_without_the_orm(party, match):
    assert {"id", *entries.COLUMNS} == {field.attname for field in Move._meta.concrete_fields}
    known, text = mark_of(party), "'); -- 100% \\ 红 %s"
    stored = [[{"type": text}], {"hand": [text, None, 1.5]}, timezone.now()]
    row = Entry(match.pk, 1, "person", text, *stored, 1, party.host.pk, text, aside=True)
    assert moves.append([Draft(row)]) == [True]
    assert Entry(*match.moves.values_list(*entries.COLUMNS).last()) == row
    assert snapshots.moves_since([(party.id, known)]) == [[row]]


def test_moves_since_a_mark_are_given_only_when_nothing_else_is_new(party, match):
    dealt, latest = mark_of(party), snapshots.CATCH_UP_MOVES + 1
    moves.append([draft(match, number) for number in range(1, latest + 1)])
    cases = [
        (dealt._replace(version=latest), []),
        (dealt._replace(version=latest - 2), [latest - 1, latest]),
        (dealt._replace(version=1), list(range(2, latest + 1))),
        (dealt, None),
        (dealt._replace(version=latest, revision=dealt.revision - 1), None),
    ] * (MOST_JOBS // 5)
    answers = snapshots.moves_since([(party.id, mark) for mark, _wanted in cases])
    found = [rows and [row.number for row in rows] for rows in answers]
    assert found == [wanted for _mark, wanted in cases]
    assert snapshots.moves_since([(party.id + 1, dealt)]) == [None]


def test_a_waiting_room_has_no_moves_since_its_mark(party):
    assert snapshots.moves_since([(party.id, mark_of(party))]) == [[]]


def test_a_player_can_use_an_id_once_in_a_match(party, match):
    sent = {"player_id": party.host.pk, "client_id": "tap"}
    assert moves.append([draft(match, 1, **sent)]) == [True]
    assert moves.append([draft(match, 2, **sent)]) == [False]
    assert moves.find_sent(party.id, party.host.pk, "tap", matches=1).number == 1


def test_a_resend_is_found_by_a_table_that_has_yet_to_hear_of_the_rematch(party, match):
    sent = {"player_id": party.host.pk, "client_id": "tap"}
    moves.append([draft(match, 1, Outcome((0,), (9, 0)), **sent)])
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
