"""What benchmarks/history.py measures with 100,000 matches, as far as a few hundred can show it."""

import pytest
from django.test import Client

from game.models import Match
from tests.support.archive import Archive
from tests.support.plans import noting_queries, scanned_tables

pytestmark = pytest.mark.one_backend


def queries_of(archive):
    made, clients = {}, {None: Client()}
    for name, (player, address) in archive.pages().items():
        if player not in clients:
            clients[player] = Client()
            clients[player].force_login(player)
        with noting_queries() as made[name]:
            assert clients[player].get(address).status_code == 200, address
    return made


def test_every_list_makes_a_fixed_number_of_indexed_queries():
    archive = Archive()
    archive.grow(120)
    few = queries_of(archive)
    archive.grow(240)
    many = queries_of(archive)
    assert Match.objects.count() == 360

    counts = {name: len(queries) for name, queries in many.items()}
    assert counts == {name: len(queries) for name, queries in few.items()}
    scans = {name: scanned_tables(queries) for name, queries in many.items()}
    assert {name: tables for name, tables in scans.items() if tables} == {}


def test_a_query_with_no_index_is_found_out():
    with noting_queries() as queries:
        Match.objects.filter(seed="none").first()
    assert scanned_tables(queries) == ["game_match"]
