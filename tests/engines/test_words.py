"""Every game can tell an admin what happened, and what is on the table."""

import re
from pathlib import Path
from random import Random

import pytest

from game import engines
from game.engines.catalog import GAMES
from game.engines.core import complete_rules
from game.engines.core.words import SHARED_SENTENCES
from game.engines.sampling import random_table
from game.engines.simulation import play_round

NAMES = ["Mei", "Bo", *(f"Player {seat}" for seat in range(2, 10))]
UNKNOWN = "Something else happened"
SENTENCES = {
    "Mei played Red 7.": ("uno", "played", {"card": "R7", "color": None, "jumped": False}),
    "Mei played Wild +4 and chose Blue.": (
        *("uno", "played"),
        {"card": "W4", "color": "blue", "jumped": False},
    ),
    "Mei played Green 5, Red 5.": (
        *("uno", "played"),
        {"card": "R5", "cards": ["G5", "R5"], "color": None, "jumped": False},
    ),
    "Mei drew 1 card.": ("uno", "drew", {"count": 1, "reason": "turn"}),
    "Mei took Blue Skip, Wild.": (
        *("uno", "drew"),
        {"count": 2, "reason": "penalty", "cards": ["BS", "W"]},
    ),
    "Mei played Wild as 3 from Bo's discards onto pile 2.": (
        *("skipbo", "played"),
        {"card": "W", "value": 3, "source": "d1.2", "pile": 1},
    ),
    "Mei ran out of time.": ("skipbo", "timed_out", {}),
    "Something else happened (teleported).": ("uno", "teleported", {}),
    "Something else happened (pending).": ("uno", "pending", {}),
}


@pytest.mark.parametrize(("sentence", "case"), SENTENCES.items(), ids=SENTENCES)
def test_an_event_in_words(sentence, case):
    slug, kind, fields = case
    assert str(GAMES[slug].words.describe({"type": kind, "seat": 0, **fields}, NAMES)) == sentence


@pytest.mark.parametrize("slug", GAMES)
def test_every_event_that_an_engine_makes_has_a_sentence(slug):
    sources = (Path(engines.__file__).parent / slug).rglob("*.py")
    made = {kind for one in sources for kind in re.findall(r'Event\(\s*"(\w+)"', one.read_text())}
    assert "played" in made
    assert made <= {*SHARED_SENTENCES, *GAMES[slug].words.sentences}


@pytest.mark.parametrize("slug", GAMES)
def test_rounds_under_any_rules_are_told_and_laid_out(slug):
    game, chance = GAMES[slug], Random(slug)
    for table in range(5):
        rules, seats = random_table(game, chance)
        state, dealt = game.start(rules, seats, str(table))
        steps = list(play_round(game, rules, state, [game.bots["random"]] * seats, chance, dealt))
        for event in (*dealt, *(event for step in steps for event in step.events)):
            for seat in (None, *event.audience):
                assert UNKNOWN not in str(game.words.describe(event.seen_by(seat), NAMES)), event
        for step in steps[::-25]:
            layout = game.words.lay_out(game.teaching_view(step.state), NAMES[:seats])
            assert len(layout.seats) == len(layout.scores) == seats


@pytest.mark.parametrize("slug", GAMES)
def test_a_hand_is_laid_out_only_from_a_teaching_view(slug):
    game = GAMES[slug]
    state, _dealt = game.start(complete_rules(game.options, {}), 2, "seed")

    def first_hand(view):
        return game.words.lay_out(view, NAMES[:2]).seats[0][0].cards

    assert not first_hand(game.view(state, None))
    assert len(first_hand(game.teaching_view(state))) == len(game.view(state, 0)["hand"]) > 0
