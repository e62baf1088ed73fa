"""Playing an arena through `tests.support.client`'s sockets."""

import json
from itertools import count

from tests.limits.network import new_address
from tests.support.client import Guest
from tests.support.positions import query

# Short of players, an arena stays in its lobby, where they can move and nothing hurts them.
LOBBY = {"min_players": 12}
ENDLESS = {"target_score": 5000}

_numbers = count()


def visitor(server, name="Ada"):
    """A guest with an address of their own, if the server trusts 127.0.0.1 as its proxy."""
    guest = Guest(server, name)
    guest.headers["X-Forwarded-For"] = new_address()
    return guest


def enter(server, rules, *others, hero="knight", **settings):
    """Ada's socket in a new arena, then one for a newcomer on each of the `others` servers."""
    ada = visitor(server)
    code = ada.create_room("arena", rules=rules, **settings)
    sockets = [ada.join(code, f"?class={hero}")]
    sockets += [
        visitor(other, name).join(code) for other, name in zip(others, ("Bo", "Cy"), strict=False)
    ]
    for socket in sockets:
        see(socket, lambda view: len(view["players"]) == len(sockets))
    return sockets


def see(socket, condition=bool):
    """Read on to a snapshot whose view meets `condition`, and return that view."""
    known = len(socket.snapshots)
    socket.until(lambda: len(socket.snapshots) > known and condition(socket.snapshots[-1].view))
    return socket.snapshots[-1].view


def figure(view, socket):
    """This socket's player in `view`, or {}."""
    return next((one for one in view["players"] if one["id"] == socket.guest.id), {})


def see_player(socket, whose=None, **wanted):
    """Read on until the player is as `wanted`, and return them."""
    whose = whose or socket
    view = see(socket, lambda view: (it := figure(view, whose)) and wanted.items() <= it.items())
    return figure(view, whose)


def see_past(socket, tick):
    return see(socket, lambda view: view["tick"] > tick)


def see_phase(socket, phase):
    return see(socket, lambda view: view["phase"] == phase)


def see_status(socket, status):
    socket.until(lambda: socket.room["status"] == status)


def next_seq():
    return next(_numbers) % 250 + 1


def steer(socket, x=0, z=0, **keys):
    """Send an input, and return its number."""
    sent = {"type": "input", "seq": next_seq(), "x": x, "z": z, **keys}
    socket.connection.send(json.dumps(sent))
    return sent["seq"]


def cast(view):
    return [(one["name"], one["hero"]) for one in view["players"]]


def results(socket):
    """The stored results of the socket's room."""
    return query(
        socket.guest.server,
        "SELECT result.player_id, result.name, result.hero, result.score, result.won"
        " FROM game_result result JOIN game_match played ON played.id = result.match_id"
        " JOIN game_room room ON room.id = played.room_id WHERE room.code = %s"
        " ORDER BY played.id, result.seat",
        socket.code,
    )


def standings(view):
    """As `results` gives them."""
    fields = ("id", "name", "hero", "score", "won")
    return [tuple(one[field] for field in fields) for one in view["standings"]]


def update(socket, table, column, value):
    """Change the rows of `table` that belong to the socket's room."""
    key = "id" if table == "game_room" else "room_id"
    in_room = f"{key} = (SELECT id FROM game_room WHERE code = %s)"
    sql = f"UPDATE {table} SET {column} = %s WHERE {in_room} AND {column} IS NOT NULL"
    query(socket.guest.server, sql, value, socket.code)


def close_arenas(server):
    """Or each would tick on for over a minute, at the cost of later tests."""
    closed = "status = 'expired', revision = revision + 1"
    query(server, f"UPDATE game_room SET {closed} WHERE game = 'arena' AND status != 'expired'")
