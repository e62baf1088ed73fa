"""The migration that gives results from before ratings their places and totals."""

from importlib import import_module

import pytest
from django.apps import apps
from django.utils import timezone

from game.models import Match, Result, Room, Standing
from tests.support.finishing import accounts, standing

pytestmark = pytest.mark.django_db

migration = import_module("game.migrations.0007_places_and_totals")


def old_match(rules, *results):
    room, _is_new = Room.objects.get_or_create(code="AAAAAA", game="uno", capacity=4)
    match = Match.objects.create(
        room=room, game="uno", rules=rules, players=[], public=True, ended_at=timezone.now()
    )
    for seat, result in enumerate(results):
        Result.objects.create(match=match, seat=seat, **{"won": False} | result)
    return match


def test_older_results_get_places_and_totals_but_no_ratings(monkeypatch):
    monkeypatch.setattr(migration, "MATCHES_AT_A_TIME", 1)
    ada, bo = accounts("Ada Bo")
    bot = {"level": "normal", "finished_by_bot": True}
    lowest_wins = old_match(
        {"scoring": "low"},
        {"player": ada, "score": 20, "won": True},
        {"player": bo, "score": 510},
        bot | {"score": 90},
    )
    left_to_a_bot = old_match(
        {},
        {"player": ada, "score": 30},
        {"player": bo, "score": 500, "won": True, "finished_by_bot": True},
        bot | {"score": 30},
    )
    for step in migration.Migration.operations:
        step.code(apps, None)

    assert [one.place for one in lowest_wins.results.all()] == [1, 3, 2]
    assert [one.place for one in left_to_a_bot.results.all()] == [1, 3, 1]
    assert set(Result.objects.values_list("game", "public")) == {("uno", True)}
    totals = [(own.matches, own.wins, own.completed) for own in map(standing, (ada, bo))]
    assert totals == [(2, 1, 2), (2, 0, 1)]
    assert list(Standing.objects.values_list("rating", flat=True)) == [None, None]
