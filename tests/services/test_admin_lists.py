"""Finding things in the admin, with queries that don't grow with the site."""

import re

import pytest
from django.contrib import admin
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from game.admin.lists import ListAdmin
from game.models import Match, Move, Result, Room, Seat
from game.services import chat, matches, seats
from lobby.models import ApiToken, Player

LISTS = [
    reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
    for model, page in admin.site._registry.items()
    if isinstance(page, ListAdmin)
]


def found(client, model, **query):
    return client.get(f"/admin/game/{model}/", query).context["cl"].result_list


def every_page(client, model, query):
    page = client.get(f"/admin/game/{model}/", query).context["cl"]
    rows = page.result_list
    while page.older:
        page = client.get(f"/admin/game/{model}/{page.older}").context["cl"]
        rows += page.result_list
    return rows


@pytest.fixture
def play(new_party):
    """Gives a room in which Ada and this player have chatted and begun a match."""

    def start(player, game="uno"):
        party = new_party(game)
        party.connect(player)
        chat.say(party.id, player.pk, "Hello")
        chat.report(party.id, party.host.pk, party.room.chat.last().pk)
        ApiToken.objects.issue(party.host)
        matches.start(party.id, party.host.pk)
        return party

    return start


@pytest.fixture
def mei(db):
    return Player.objects.create_user("mling", display_name="Mei Ling")


@pytest.mark.parametrize("stage", ["running", "finished", "ended early"])
def test_a_room_and_its_match_are_found_by_code_id_or_player(admin_client, play, mei, stage):
    party = play(mei)
    match = party.roster.room.match
    play(Player.objects.create_guest("Bo"))
    if stage == "finished":
        party.finish()
    elif stage == "ended early":
        matches.end(party.id, party.host.pk)
    Player.objects.filter(pk=mei.pk).update(display_name="Renamed")

    for typed in (f" {party.room.code.lower()} ", "MLING", "renamed", "mei  ling", "rena"):
        assert found(admin_client, "room", q=typed) == [party.room], typed
        assert found(admin_client, "match", q=typed) == [match], typed
    assert found(admin_client, "room", q=party.id) == [party.room]
    assert found(admin_client, "match", q=f"#{match.pk}") == [match]
    assert found(admin_client, "match", q="mling", game="skipbo") == []


@pytest.mark.parametrize("address", LISTS)
def test_odd_input_breaks_no_list(admin_client, address):
    odd = [{"q": "9" * 40}, {"q": "a\0%'_\\"}, {"before": "9" * 40}, {"o": "-2.9", "p": "x"}]
    assert {admin_client.get(address, query).status_code for query in odd} == {200}
    for name in ("game", "status", "status__exact", "public__exact"):
        assert admin_client.get(address, {name: "\0"}).status_code < 500


@pytest.mark.parametrize("query", [{}, {"q": "ada"}, {"q": "ada", "game": "uno"}])
def test_paging_reaches_every_row_once(admin_client, new_party, monkeypatch, query):
    monkeypatch.setattr(ListAdmin, "list_per_page", 3)
    for game in ["uno", "skipbo"] * 4:
        party = new_party(game)
        seats.add_bot(party.id, party.host.pk, "normal")

    games = [query["game"]] if "game" in query else ["uno", "skipbo"]
    assert every_page(admin_client, "room", query) == list(
        Room.objects.filter(game__in=games).order_by("-pk")
    )
    if "game" not in query:
        named = Seat.objects.filter(name="Ada") if query else Seat.objects.all()
        assert every_page(admin_client, "seat", query) == list(named.order_by("-room", "position"))


def test_paging_by_a_code_reaches_every_match_of_its_room(admin_client, play, mei, monkeypatch):
    monkeypatch.setattr(ListAdmin, "list_per_page", 2)
    party = play(mei)
    for _match in range(6):
        party.finish()
        matches.start(party.id, party.host.pk)
    for model in (Match, Move, Result):
        rows = every_page(admin_client, model._meta.model_name, {"q": party.room.code})
        assert sorted(row.pk for row in rows) == sorted(model.objects.values_list("pk", flat=True))


def test_the_move_log_is_in_words_and_paged(admin_client, play, mei):
    match = play(mei).roster.room.match
    state = match.moves.get().state
    played = ["played", {"seat": 1, "card": "R7", "color": None, "jumped": False}, {}, []]
    Move.objects.bulk_create(
        Move(match=match, number=number, source="bot", events=[played], state=state)
        for number in range(1, 60)
    )
    page = f"/admin/game/match/{match.pk}/change/"
    newest, oldest = (admin_client.get(page, {"moves": number}).text for number in (1, 2))
    assert newest.count("Mei Ling played Red 7.") == newest.count("A bot") == 50
    assert "Round 1 opened with" in oldest
    assert reverse("replay", args=[match.pk]) not in newest
    Match.objects.update(ended_at=match.started_at)
    assert reverse("replay", args=[match.pk]) in admin_client.get(page).text


def queries_of(client, address):
    with CaptureQueriesContext(connection) as captured:
        assert client.get(address).status_code == 200
    return [query["sql"] for query in captured]


def test_no_list_counts_or_scans_or_asks_more_for_more_rows(admin_client, play, mei):
    play(mei).finish()
    addresses = [address + query for address in LISTS for query in ("", "?q=ada")]
    few = [len(queries_of(admin_client, address)) for address in addresses]
    for game in ("uno", "skipbo"):
        play(mei, game).finish()
    many = [queries_of(admin_client, address) for address in addresses]
    assert [len(queries) for queries in many] == few
    assert not [sql for queries in many for sql in queries if re.search(r"COUNT\(| LIKE ", sql)]


@pytest.mark.one_backend
def test_every_search_and_filter_has_an_index(admin_client, play, mei):
    code = play(mei).room.code
    addresses = [f"{address}?q={typed}" for address in LISTS for typed in ("ada", "ml", code)]
    for address in LISTS:
        page = admin_client.get(address).context["cl"]
        choices = [one["query_string"] for spec in page.filter_specs for one in spec.choices(page)]
        # Nearly every row is on the other side of these, so the newest rows fill the page at once.
        common = r"^\?$|all|=no|(teaching|hot_seat|staff)__exact=0|(rated|active)__exact=1"
        addresses += [address + one for one in choices if not re.search(common, one)]
    with connection.cursor() as cursor:
        for sql in {sql for address in addresses for sql in queries_of(admin_client, address)}:
            plan = [step[-1] for step in cursor.execute(f"EXPLAIN QUERY PLAN {sql}")]
            assert not [step for step in plan if re.fullmatch(r"SCAN \w+", step)], (sql, plan)
