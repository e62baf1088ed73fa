"""Histories, the scoreboard and a match's page, and whom they are shown to."""

import html
import re
from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client

from game.models import Match, Room
from game.services import access, hot_seat, matches, moderation, moves, rooms, seats
from game.services.hot_seat import Sitter
from lobby.models import Player
from lobby.views import history
from tests.pages.helpers import HTMX, Page, set_status, words
from tests.support.finishing import Evening, account, accounts


def browser_of(player):
    client = Client()
    client.force_login(player)
    return client


def listed(response):
    return [int(pk) for pk in re.findall(r'href="/matches/(\d+)"', response.text)]


def link(response, pattern):
    found = re.search(pattern, response.text)
    return found and html.unescape(found[1])


def scoreboard(response):
    """Each row's words: place, name, points in each game, matches and wins."""
    rows = re.findall(r"<tr.*?</tr>", response.text.partition("<tbody>")[2], re.DOTALL)
    texts = [" ".join(re.sub(r"<[^>]*>", " ", row).split()) for row in rows]
    return [text.partition("Place ")[2] for text in texts]


def age(match, **ago):
    earlier = {field: F(field) - timedelta(**ago) for field in ("started_at", "ended_at")}
    Match.objects.filter(pk=match.pk).update(**earlier)


@pytest.fixture
def bo():
    return account("Bo")


@pytest.mark.parametrize("address", ["/history", "/r/{code}/history"])
def test_pages_follow_each_other_even_as_new_matches_end(client, guest, bo, monkeypatch, address):
    monkeypatch.setattr(history, "MATCHES_PER_PAGE", 2)
    evening = Evening(guest, bo, public=False)
    played = [evening.play(1, 0).pk for _match in range(4)]
    address = address.format(code=evening.room.code)

    first = client.get(address)
    evening.play(0, 1)
    second = client.get(address + link(first, r'rel="next" href="([^"]+)"'))
    assert listed(first) + listed(second) == played[::-1]
    assert 'rel="next"' not in second.text


@pytest.mark.parametrize("query", ["before=x", "before=-1", f"before={'9' * 30}", "game=%00"])
def test_a_key_that_makes_no_sense_gives_the_first_page(client, guest, bo, query):
    match = Evening(guest, bo).play(1, 0)
    assert listed(client.get(f"/history?{query}")) == [match.pk]


def test_a_history_can_be_narrowed_to_one_game(client, guest, bo):
    Evening(guest, bo).play(1, 0)
    skipbo = Evening(guest, bo, game="skipbo").play(1, 0)
    assert listed(client.get("/history?game=skipbo")) == [skipbo.pk]
    assert "No matches yet" in words(client.get("/history?game=arena"))


@pytest.mark.parametrize("address", ["/history", "/history.csv"])
def test_a_stranger_is_asked_to_log_in_for_a_history_of_their_own(stranger, address):
    assert stranger.get(address).url == f"/accounts/login/?next={address}"


def test_tonight_adds_up_rematches_and_games_with_bots_and_those_who_left(client, guest, bo):
    evening = Evening(guest, bo, bots=1, public=False)
    evening.play(0, 30, 0)
    evening.play(5, 40, 0)
    seats.leave(evening.id, bo.pk)
    rooms.change_game(evening.id, guest.pk, "skipbo", {})
    evening.play(0, 25)

    page = client.get(f"/r/{evening.room.code}/history")
    assert "Tonight 3 matches" in words(page)
    assert scoreboard(page) == [
        "1 Bo UNO 70 2 2",
        "2 Pixel UNO 0 Skip-Bo 25 3 1",
        "3 Mei You UNO 5 Skip-Bo 0 3 0",
    ]


def test_the_people_at_one_device_are_on_its_owners_scoreboard(client, guest, bo):
    evening = Evening(guest, bo)
    evening.id = hot_seat.start(guest, "uno", {}, [Sitter("Ana"), Sitter("Ben")]).pk
    assert moves.append([evening.last_move(0, 12)]) == [True]
    address = f"/r/{evening.roster.room.code}/history"
    assert scoreboard(client.get(address)) == ["1 Ben UNO 12 1 1", "2 Ana UNO 0 1 0"]
    assert browser_of(bo).get(address).status_code == 404


def test_a_long_break_ends_an_evening(client, guest, bo):
    evening = Evening(guest, bo)
    address = f"/r/{evening.room.code}/history"
    age(evening.play(1, 0), hours=12)
    age(evening.play(1, 0), hours=7)
    assert "Last time 2 matches" in words(client.get(address))
    evening.play(0, 1)
    assert "Tonight 1 match" in words(client.get(address))


def test_the_page_is_redrawn_only_once_another_match_has_ended(client, guest, bo):
    evening = Evening(guest, bo)
    again = link(client.get(f"/r/{evening.room.code}/history"), r'hx-get="([^"]+)"')
    evening.start()
    assert client.get(again, headers=HTMX).status_code == 204
    evening.finish(9, 0)
    news = client.get(again, headers=HTMX)
    assert scoreboard(news)[0] == "1 Mei You UNO 9 1 1"
    assert client.get(link(news, r'hx-get="([^"]+)"'), headers=HTMX).status_code == 204


def test_a_closed_room_keeps_its_history(client, guest, bo):
    evening = Evening(guest, bo, public=False)
    match = evening.play(1, 0)
    set_status(evening.room, Room.Status.EXPIRED)
    page = client.get(f"/r/{evening.room.code.lower()}/history")
    assert listed(page) == [match.pk]
    assert "hx-get" not in page.text


def test_a_stranger_is_refused_a_private_room_and_its_match(stranger, guest, bo):
    evening = Evening(guest, bo, public=False)
    match = evening.play(1, 0)
    for visitor in (stranger, browser_of(account("Cy"))):
        for end in ("history", "history.csv"):
            refusal = visitor.get(f"/r/{evening.room.code}/{end}")
            assert refusal.status_code == 404
            assert words(refusal) == words(visitor.get(f"/r/AAAAAA/{end}"))
        refusal = visitor.get(f"/matches/{match.pk}")
        assert refusal.status_code == 403
        assert "Mei" not in refusal.text


def test_a_room_lists_for_each_reader_just_the_matches_that_they_may_see(stranger, guest, bo):
    cy, di = accounts("Cy Di")
    evening = Evening(guest, bo, public=False)
    evening.play(1, 0)
    evening.connect(cy, only_watches=True)
    evening.play(1, 0)
    evening.play(1, 0)
    moderation.remove(evening.id, guest.pk, cy.pk)
    evening.play(1, 0)
    rooms.change_settings(evening.id, guest.pk, rooms.RoomSettings("uno", public=True))
    evening.play(1, 0)

    address, every = f"/r/{evening.room.code}/history", Match.objects.order_by("-pk")
    seen = {}
    for reader in (guest, cy, di, None):
        seen[reader] = listed((browser_of(reader) if reader else stranger).get(address))
        assert seen[reader] == [match.pk for match in every if access.may_see(match, reader)]
    assert len(seen[None]) == len(seen[di]) == 1 < len(seen[cy]) < len(seen[guest]) == 5
    assert scoreboard(stranger.get(address))[0] == "1 Mei UNO 1 1 1"


def test_a_latecomer_shares_tonights_scoreboard_but_not_an_earlier_one(client, guest):
    evening = Evening(*accounts("Ada Bo"), public=False)
    match = evening.play(7, 0)
    matches.start(evening.id, evening.host.pk)
    evening.connect(guest)
    address = f"/r/{evening.room.code}/history"
    assert scoreboard(client.get(address))[0] == "1 Ada UNO 7 1 1"
    age(match, days=2)
    assert "Ada" not in client.get(address).text


def test_a_match_shows_places_scores_ratings_rules_and_its_links(bo):
    evening = Evening(account("Ada"), bo, rules={"jump_in": True})
    match = evening.play(0, 42)
    page = browser_of(bo).get(f"/matches/{match.pk}")
    assert scoreboard(page) == ["1 Bo You Winner 1069 +69 42", "2 Ada 963 -37 0"]
    assert '<div class="changed"><dt>Jump' in page.text
    assert {
        f"/matches/{match.pk}/replay",
        f"/api/v1/matches/{match.pk}/record",
        f"/r/{evening.room.code}/history",
    } <= set(Page(page).values_of("href"))


def test_a_public_match_doesnt_give_away_the_code_of_a_room_gone_private(stranger, guest, bo):
    evening = Evening(guest, bo)
    match = evening.play(1, 0)
    rooms.change_settings(evening.id, guest.pk, rooms.RoomSettings("uno"))
    for address in (f"/matches/{match.pk}", f"/players/{bo.pk}"):
        page = stranger.get(address)
        assert "Mei" in page.text
        assert evening.room.code not in page.text
        assert f"/players/{guest.pk}" not in Page(page).values_of("href")


def test_a_match_that_is_running_or_was_ended_early_says_so(client, guest, bo):
    evening = Evening(guest, bo, public=False).start()
    address = f"/matches/{evening.match.pk}"
    assert "still being played" in words(client.get(address))
    assert "replay" not in client.get(address).text
    matches.end(evening.id, guest.pk)
    assert "ended early, so nobody won" in words(client.get(address))
    assert "Ended early" in words(client.get(f"/r/{evening.room.code}/history"))


def test_rules_stored_before_an_option_existed_keep_their_name(client, guest, bo):
    match = Evening(guest, bo).play(1, 0)
    del match.rules["jump_in"]
    match.save()
    assert "Official" in words(client.get("/history"))
    assert client.get(f"/matches/{match.pk}").status_code == 200


def test_pages_outlast_a_deleted_player_and_keep_names_as_text(client, guest):
    gone = account("<i>Bo</i>")
    evening = Evening(guest, gone)
    match = evening.play(0, 1)
    Player.objects.filter(pk=gone.pk).delete()
    for address in ("/history", f"/r/{evening.room.code}/history", f"/matches/{match.pk}"):
        page = client.get(address)
        assert page.status_code == 200
        assert "<i>" not in page.text


@pytest.mark.parametrize("address", ["/matches/{}", "/players/{}"])
def test_a_number_that_is_nobodys_is_not_found(client, address):
    assert client.get(address.format(10**30)).status_code == 404
