"""A table's memory for its bots follows the move log."""

import asyncio
from random import Random

import pytest

from game.engines.core import sight
from game.models import Move
from game.runtime.progress import Progress
from game.runtime.recall import Recall
from game.services import matches, moves, seats

pytestmark = pytest.mark.django_db(transaction=True)


def started(party, level):
    seats.add_bot(party.id, party.host.pk, level)
    matches.start(party.id, party.host.pk)
    match = party.roster.room.match
    return Progress.read(match, match.moves.get(), None)


def moved(progress):
    game, seat = progress.game, progress.turn
    move = game.bots["random"](sight(game, progress.match.rules, progress.state, seat), Random(0))
    step = progress.move(seat, move, Move.Source.BOT)
    assert moves.append([step.draft]) == [True]
    return step.after


def recalled(recall, party, progress):
    memory = asyncio.run(recall.memory(party.roster, progress))
    return memory and memory.of(1)


def test_the_log_gives_any_process_the_same_memory_and_no_move_is_read_twice(new_party):
    party = new_party(rules={"hand_size": 15})
    progress, following, lagging = started(party, "strong"), Recall(), Recall()
    for number in range(9):
        recalled(following, party, progress)
        if number == 4:
            recalled(lagging, party, progress)
        progress = moved(progress)
    whole = recalled(Recall(), party, progress)
    assert whole[0]["type"] == "dealt"
    assert len(whole) > 9

    Move.objects.filter(number__lte=4).update(events=[])
    assert recalled(lagging, party, progress) == whole
    Move.objects.update(events=[])
    assert recalled(following, party, progress) == whole


def test_a_new_match_starts_with_an_empty_memory(party):
    recall, first = Recall(), started(party, "strong")
    recalled(recall, party, moved(first))
    party.finish()
    matches.start(party.id, party.host.pk)
    match = party.roster.room.match
    second = Progress.read(match, match.moves.get(), None)
    assert recalled(recall, party, second) == recalled(Recall(), party, second)


def test_a_table_with_no_strong_bot_keeps_no_memory(party):
    assert recalled(Recall(), party, moved(started(party, "normal"))) is None
