"""Profiles and leaderboards."""

import re

import pytest

from game.models import Standing
from game.services import seats
from lobby.models import Player
from lobby.views import standings
from tests.pages.helpers import words
from tests.pages.test_history import browser_of, link, listed, scoreboard
from tests.support.finishing import Evening, account, accounts


def rated(**ratings):
    players = {name: account(name) for name in ratings}
    for name, rating in ratings.items():
        Standing.objects.create(player=players[name], game="uno", rating=rating, rated_matches=1)
    return players


def ranks(response):
    return [" ".join(row.split()[:2]) for row in scoreboard(response)]


def test_a_profile_has_matches_wins_completion_and_rating_for_each_game(stranger):
    ada, bo = accounts("Ada Bo")
    Evening(ada, bo).play(1, 0)
    private = Evening(ada, bo, public=False)
    private.play(0, 1)
    private.start()
    seats.leave(private.id, ada.pk)
    private.finish(1, 0)
    page = stranger.get(f"/players/{ada.pk}")
    text = " ".join(re.sub(r"<[^>]*>", " ", page.text).split())
    assert "UNO Matches 3 Wins 1 Completed 66% Rating 1069 Skip-Bo No matches yet" in text


def test_a_profile_lists_private_matches_to_its_owner_alone(stranger):
    ada, bo, cy = accounts("Ada Bo Cyril")
    public = Evening(ada, bo).play(1, 0)
    private = Evening(ada, cy, public=False).play(1, 0)
    assert listed(browser_of(ada).get(f"/players/{ada.pk}")) == [private.pk, public.pk]
    page = stranger.get(f"/players/{ada.pk}")
    assert listed(page) == [public.pk]
    assert "Cyril" not in page.text
    assert ada.username not in page.text


def test_a_guests_profile_is_for_them_alone(client, stranger, guest):
    assert client.get(f"/players/{guest.pk}").status_code == 200
    assert stranger.get(f"/players/{guest.pk}").status_code == 404


def test_an_account_that_never_played_shows_nobody_its_login(stranger, admin_user):
    assert stranger.get(f"/players/{admin_user.pk}").status_code == 404


def test_equal_ratings_share_a_rank_from_page_to_page(client, monkeypatch):
    monkeypatch.setattr(standings, "PLAYERS_PER_PAGE", 3)
    rated(Di=1100, Ada=1300, Bo=1200, Cy=1100, Eli=1100, Flo=900, Gus=-20)
    pages, query = [], ""
    while query is not None:
        page = client.get(f"/leaderboards/uno{query}")
        pages.append(ranks(page))
        query = link(page, r'rel="next" href="([^"]+)"')
    assert pages == [["1 Ada", "2 Bo", "3 Di"], ["3 Cy", "3 Eli", "6 Flo"], ["7 Gus"]]


def test_your_own_standing_is_shown_however_far_down_it_is(monkeypatch):
    monkeypatch.setattr(standings, "PLAYERS_PER_PAGE", 2)
    client = browser_of(rated(Ada=1300, Bo=1200, Cy=1100, Di=1000)["Di"])
    page = client.get("/leaderboards/uno")
    assert "You are number 4, rated 1000." in words(page)
    assert ranks(client.get("/leaderboards/uno" + link(page, r'href="([^"]+)">Show me'))) == [
        "4 Di"
    ]
    assert "Nobody is rated yet" in words(client.get("/leaderboards/skipbo"))


def test_banned_and_deleted_players_give_up_their_ranks_and_profiles():
    players = rated(Ada=1300, Bo=1200, Cy=1100)
    Player.objects.filter(pk=players["Ada"].pk).update(is_active=False)
    Player.objects.filter(pk=players["Bo"].pk).delete()
    client = browser_of(players["Cy"])
    page = client.get("/leaderboards")
    assert ranks(page) == ["1 Cy"]
    assert "You are number 1," in words(page)
    assert client.get(f"/players/{players['Ada'].pk}").status_code == 404


@pytest.mark.parametrize("query", ["rating=x", f"rating={10**30}", f"rating=1200&player={10**30}"])
def test_a_leaderboard_starts_at_the_top_for_a_key_that_makes_no_sense(client, query):
    rated(Ada=1100)
    assert ranks(client.get(f"/leaderboards/uno?{query}")) == ["1 Ada"]


def test_a_game_that_doesnt_exist_has_no_leaderboard(client):
    assert client.get("/leaderboards/chess").status_code == 404
