"""A bot's memory holds what its seat saw, and nothing else. No game is named here."""

from itertools import islice
from random import Random

import pytest

from game.engines.catalog import GAMES
from game.engines.core import REMEMBERED_MOVES, Event, Memory, remember, sight
from game.engines.sampling import random_table
from game.engines.simulation import play_round


def test_each_seat_remembers_its_own_side_of_an_event_and_its_own_hand():
    memory = Memory()
    memory.note([], [["A"], ["B"]])
    memory.note([Event("drew", {"seat": 1}, {"cards": ["C"]}, (1,))], [["A"], ["B", "C"]])
    assert memory.of(0) == (
        {"type": "held", "hand": ["A"], "hand_sizes": [1, 1]},
        {"type": "drew", "seat": 1},
    )
    assert memory.of(1)[1:] == (
        {"type": "drew", "seat": 1, "cards": ["C"]},
        {"type": "held", "hand": ["B", "C"], "hand_sizes": [1, 2]},
    )


def test_the_oldest_moves_are_forgotten():
    memory = Memory()
    for number in range(REMEMBERED_MOVES + 5):
        memory.note([Event("moved", {"number": number})], [[]])
    assert [seen["number"] for seen in memory.of(0)] == list(range(5, REMEMBERED_MOVES + 5))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_strong_chooses_alike_wherever_the_hidden_cards_were_all_along(game):
    chance, compared = Random(2), 0
    for number in range(8):
        rules, seats = random_table(game, chance)
        state, events = game.start(rules, seats, str(number))
        seat, real, other = game.turn(state), Memory(), Memory()
        steps = play_round(game, rules, state, [game.bots["normal"]] * seats, chance)
        for step in islice(steps, 60):
            shuffled = game.scramble(state, seat, chance)
            remember(game, real, state, events)
            remember(game, other, shuffled, [without_secrets(it, seat) for it in events])
            if game.legal(state, seat):
                seen, changed = (
                    sight(game, rules, state, seat, real),
                    sight(game, rules, shuffled, seat, other),
                )
                move = game.bots["strong"](seen, Random(0))
                assert (changed, game.bots["strong"](changed, Random(0))) == (seen, move)
                compared += 1
            state, events = step.state, step.events
    assert compared > 50


def without_secrets(event, seat):
    return event if seat in event.audience else Event(event.type, event.public)
