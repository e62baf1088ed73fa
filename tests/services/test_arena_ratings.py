"""An arena's results, from its simulation to the ratings, with no clock in between."""

from uuid import uuid4

import pytest

from game.runtime.arena.actor import Actor
from game.services import access, arena_results, leases, moderation, seats
from tests.support.finishing import Evening, account, accounts, standing

pytestmark = pytest.mark.django_db


class Bout(Evening):
    """Ada, Bo and Cy, a moment into a short match."""

    def __init__(self, **settings):
        self.players = accounts("Ada Bo Cy")
        super().__init__(*self.players, game="arena", rules={"duration_seconds": 1}, **settings)
        self.tenure, self.news = leases.claim(self.id, uuid4(), None), []
        self._actor = Actor(self.roster, (self.tenure.term, 0), self._hear, is_recovery=False)
        while len(self.news) < 2:  # The countdown, then play.
            self._actor.tick(frozenset())

    def run_out(self):
        self._actor.follow(self.roster)
        while self.news[-1][1] is None:
            self._actor.tick(frozenset())

    def _hear(self, status, outcome):
        self.news.append((status, outcome))
        arena_results.record(self.tenure, status, outcome)


def test_a_starter_who_quits_comes_last_and_a_latecomer_is_not_rated():
    bout = Bout()
    seats.leave(bout.id, bout.players[1].pk)
    bout.connect(di := account("Di"))
    bout.run_out()
    assert bout.results()["Bo"] == (4, "left")
    assert bout.changes().keys() == {"Ada", "Bo", "Cy"}
    assert bout.changes()["Bo"] < 0
    assert (standing(di, "arena").matches, standing(bout.players[1], "arena").completed) == (1, 0)


def test_a_host_who_removes_a_starter_forfeits():
    bout = Bout()
    moderation.remove(bout.id, bout.host.pk, bout.players[1].pk)
    bout.run_out()
    assert (bout.results()["Ada"], bout.results()["Bo"][1]) == ((3, "forfeited"), "removed")
    assert bout.changes()["Ada"] < 0 <= bout.changes()["Bo"]


def test_a_result_that_is_recorded_again_counts_once():
    bout = Bout()
    bout.run_out()
    arena_results.record(bout.tenure, *bout.news[-1])
    own = standing(bout.host, "arena")
    assert (own.matches, own.rated_matches) == (1, 1)


def test_a_private_arenas_watcher_may_open_its_result_which_has_no_replay(client):
    bout = Bout(public=False)
    bout.connect(di := account("Di"), only_watches=True)
    bout.run_out()
    assert not access.may_see(bout.match, account("Eli"))
    client.force_login(di)
    page = client.get(f"/matches/{bout.match.pk}")
    assert (page.status_code, "Cy" in page.text, "replay" in page.text) == (200, True, False)
