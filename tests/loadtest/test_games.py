"""The load test plays real games on a real server."""

import sqlite3
from asyncio import to_thread
from contextlib import closing

import pytest

from game.engines.catalog import GAMES
from tests.loadtest.runs import running
from tests.support.positions import database_of
from tests.support.server import Server
from unoproject.loadtest import room

pytestmark = pytest.mark.one_backend

LAST = "(SELECT MAX(id) FROM game_room)"
SHORT = {
    "uno": {"hand_size": "3", "target": "0"},
    "skipbo": {"stock_size": "5"},
}


@pytest.fixture(scope="module")
def own_server():
    """On SQLite, whose file the tests read and put back."""
    with Server(RATE_LIMITS="off", TICK_MS=20) as server:
        yield server


@pytest.fixture
def site(own_server):
    return own_server if own_server.is_ready() else own_server.start()


def count(site, rows):
    with database_of(site) as connection:
        return connection.execute(f"SELECT COUNT(*) FROM {rows}").fetchone()[0]


def stored_moves(site):
    return count(site, "game_move WHERE seat IS NOT NULL")


def restart(site, meanwhile=lambda: None):
    with site.killed():
        meanwhile()


@pytest.mark.parametrize("game", GAMES)
async def test_a_table_finishes_its_match_and_plays_a_rematch(site, game):
    stored = stored_moves(site)
    async with running(site, game, rules=SHORT.get(game)) as load:
        await load.until(lambda figures: figures.matches)
        await load.until_more_moves(3)
    assert not load.figures.errors
    assert load.figures.reconnects == load.figures.resends == 0
    # One more may have been on its way at the end.
    assert stored_moves(site) - stored - load.figures.moves in (0, 1)


async def test_a_match_goes_on_to_its_next_round(site):
    async with running(site, "uno", players=2, rules={"hand_size": "3", "target": "5000"}) as load:
        await load.until(lambda figures: figures.rounds >= 2)
    assert load.figures.matches == 0
    assert not load.figures.errors


async def test_its_rooms_are_private_and_are_left_empty_with_no_match_running(site):
    async with running(site, "skipbo", rooms=2, players=3) as load:
        await load.until_more_moves(5)
        assert count(site, f"game_seat WHERE room_id > {LAST} - 2") == 6
    assert count(site, "game_room WHERE public") == 0
    assert count(site, f"game_seat WHERE room_id > {LAST} - 2") == 0
    assert count(site, f"game_match WHERE room_id > {LAST} - 2 AND ended_at IS NULL") == 0


async def test_a_full_arena_finishes_its_match_and_plays_again(site):
    async with running(site, "arena", rules={"duration_seconds": "1"}) as load:
        await load.until(lambda figures: figures.matches)
        await load.until(
            lambda _: count(site, f"game_room WHERE id = {LAST} AND status = 'playing'")
        )
        await load.until_more_moves(12)
        assert count(site, f"game_seat WHERE room_id = {LAST}") == 12
    assert not load.figures.errors


async def test_tables_and_arenas_play_on_after_a_crash_with_nothing_lost(site):
    async with running(site, "arena", players=2) as arena, running(site, "uno", rooms=2) as cards:
        await cards.until_more_moves(10)
        await arena.until_more_moves(1)
        await to_thread(restart, site)
        await cards.until(lambda figures: figures.reconnects == 8)
        await arena.until(lambda figures: figures.reconnects == 2)
        await cards.until_more_moves(20)
        await arena.until_more_moves(10)
    assert cards.figures.longest_outage > 0
    assert not cards.figures.errors
    assert not arena.figures.errors


async def test_acknowledged_moves_that_the_server_no_longer_has_are_lost(site):
    with closing(sqlite3.connect(":memory:", check_same_thread=False)) as backup:
        dropped = []

        def restore():
            stored = stored_moves(site)
            with database_of(site) as live:
                backup.backup(live)
            dropped.append(stored - stored_moves(site))

        async with running(site, "skipbo", players=2, pause=0.01) as load:
            await load.until_more_moves(3)
            with database_of(site) as live:
                live.backup(backup)
            await load.until_more_moves(10)
            await to_thread(restart, site, restore)
            await load.until(lambda figures: figures.lost_moves)
            await load.until_more_moves(3)
    # The last may have been stored and never acknowledged.
    assert dropped[0] - load.figures.lost_moves in (0, 1)
    assert load.figures.errors == {"lost_move": load.figures.lost_moves}


async def test_a_server_that_is_gone_at_the_end_is_an_error(site, monkeypatch):
    monkeypatch.setattr(room, "LAST_CHECK_SECONDS", 0.1)
    async with running(site, "uno", seconds=0.3) as load:
        await load.until(lambda figures: figures.has_started)
        # This holds up the run too, so it can't end meanwhile.
        site.kill()
        await load.task
    assert load.figures.errors == {"unreachable": 1}
