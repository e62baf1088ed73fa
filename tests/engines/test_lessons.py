"""Each game's guided hand is a real game by its engine's rules."""

from importlib import import_module

import pytest

from game.engines.catalog import GAMES
from game.engines.core.lesson import LEARNER
from game.engines.uno.lesson import LESSON


def positions(game, lesson):
    """Each step, with the state that the learner meets it in."""
    states = [state for state, _events in lesson.play(game)]
    at = 0
    for step in lesson.steps:
        yield step, states[at]
        at += 1 + len(step.replies)


@pytest.mark.parametrize("slug", GAMES)
def test_a_lesson_is_legal_and_the_learner_wins_it(slug):
    game, lesson = GAMES[slug], import_module(f"game.engines.{slug}.lesson").LESSON
    *_earlier, (last, _events) = lesson.play(game)
    assert game.outcome(last).winners == (LEARNER,)
    assert len(game.outcome(last).scores) == 1 + lesson.opponents
    for step, state in positions(game, lesson):
        assert game.turn(state) == LEARNER
        assert step.praise or not step.replies


def test_the_card_that_an_uno_step_teaches_is_the_only_one_that_fits():
    uno = GAMES["uno"]

    def cards(moves):
        return {move.split()[1] for move in moves if move.startswith("play")}

    for step, state in positions(uno, LESSON):
        assert cards(uno.legal(state, LEARNER)) == cards([step.move])
