"""Rooms that are opened, played and left, as on a site that has been up for months."""

from concurrent.futures import ThreadPoolExecutor
from functools import cache
from random import Random
from socket import SHUT_RDWR

from game.engines.catalog import GAMES
from tests.support.any_game import pick_move, short_rules
from tests.support.client import seated_table, start

AT_ONCE = 4
MOST_MOVES = 40


def pass_rooms(server, numbers):
    """Each room has new guests, and its number decides its game and how it is left."""
    with ThreadPoolExecutor(AT_ONCE) as crowd:
        list(crowd.map(lambda number: _pass_room(server, number), numbers))


@cache
def _rules_of(slug):
    return short_rules(GAMES[slug], GAMES[slug].min_seats, Random(slug), best_of=30)


def _pass_room(server, number):
    way, which = divmod(number, len(GAMES))
    game = list(GAMES.values())[which]
    rules = _rules_of(game.slug)
    sockets = seated_table(server, game.min_seats, game.slug, rules=rules, turn_seconds=60)
    host = sockets[0]
    watcher = host.guest.join(host.code, "?watch=1")
    host.do("chat", text="hello")
    start(sockets)
    # Every fourth is abandoned with its clock running.
    _play(game, sockets, Random(number), moves=1 if way % 4 == 0 else MOST_MOVES)
    for socket in (*sockets, watcher):
        if way % 3 == 0:
            socket.do("leave")
        elif way % 3 == 1:
            socket.connection.socket.shutdown(SHUT_RDWR)
        socket.close()


def _play(game, sockets, chance, moves):
    host = sockets[0]
    while host.version < moves and (turn := host.state["turn"]) is not None:
        mover = next(socket for socket in sockets if socket.seat == turn)
        version = mover.move(pick_move(game, mover.room, mover.state, chance))["version"]
        for socket in sockets:
            socket.reach(version)
