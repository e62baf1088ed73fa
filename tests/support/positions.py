"""Putting a running match into a chosen position, by writing to its server's database."""

import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import psycopg

from game.engines.catalog import GAMES


def database_of(server):
    """A connection to the server's own database, closed at the end of a `with` block."""
    if url := server.env.get("DATABASE_URL"):
        return closing(psycopg.connect(url))
    (path,) = server.data_dir.glob("*.sqlite3")
    return closing(sqlite3.connect(path, timeout=20))


def query(server, sql, *values):
    """Run one statement there, and return its rows."""
    with database_of(server) as database:
        is_sqlite = isinstance(database, sqlite3.Connection)
        cursor = database.execute(sql.replace("%s", "?") if is_sqlite else sql, values)
        rows = cursor.fetchall() if cursor.description else []
        database.commit()
        return rows


def as_data(column):
    """A JSON column's value. SQLite gives it as text."""
    return json.loads(column) if isinstance(column, str) else column


def moment(server, **ago):
    """Now, or that long ago, as this server's database stores it."""
    then = datetime.now(UTC) - timedelta(**ago)
    return then if "DATABASE_URL" in server.env else str(then.replace(tzinfo=None))


def made_after(socket, version):
    """The stored moves that follow `version`, with who made them."""
    sql = "SELECT move, source FROM game_move WHERE match_id = %s AND number > %s ORDER BY number"
    return query(socket.guest.server, sql, socket.state["match"], version)


def arrange(server, code, setup):
    """Make `setup`, written as in a record, the next version of the room's match, and return that.

    Open sockets learn of it within two seconds, or at once after a `sync`.
    """
    return put_state(server, code, lambda game, rules: game.from_setup(rules, setup))


def put_state(server, code, make):
    """As `arrange`, with the state that `make(game, rules)` gives."""
    ((match, slug, rules),) = query(
        server,
        "SELECT m.id, m.game, m.rules FROM game_match m JOIN game_room r ON r.match_id = m.id"
        " WHERE r.code = %s",
        code,
    )
    game = GAMES[slug]
    state = json.dumps(game.dump(make(game, as_data(rules))))
    ((version,),) = query(
        server,
        "INSERT INTO game_move (match_id, number, client_id, source, move, aside, events, state,"
        " made_at) VALUES (%s, (SELECT MAX(number) + 1 FROM game_move WHERE match_id = %s),"
        " '', 'deal', 'deal', false, '[]', %s, %s) RETURNING number",
        match,
        match,
        state,
        moment(server),
    )
    return version


def forget_the_deal(server, code):
    """Empty the log, which would still name the random cards that a position has replaced."""
    in_room = "match_id = (SELECT match_id FROM game_room WHERE code = %s)"
    query(server, f"UPDATE game_move SET events = '[]' WHERE {in_room}", code)


def set_position(sockets, **setup):
    """`arrange`, bring these sockets up to it, and return its version."""
    version = arrange(sockets[0].guest.server, sockets[0].code, setup)
    for socket in sockets:
        socket.do("sync")
        socket.reach(version)
    return version
