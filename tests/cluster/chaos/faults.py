"""What can go wrong. A player's fault strikes one person at every table at once."""

import asyncio
import time

GRACE_SECONDS = 3
OUTAGE_SECONDS = (0.2, 2.0)
FREEZE_SECONDS = (1.0, 8.0)
"""Some end before the servers' patience does, and some after."""


async def close_cleanly(player):
    if player.link:
        await player.link.socket.close()


async def lose_the_ack(player):
    async def send_and_vanish(player, link, move):
        await player.send_move(link, move)
        await asyncio.sleep(player.chance.uniform(0, 0.005))
        link.cut()

    player.mischief = send_and_vanish


async def overlap_sockets(player):
    """The new socket plays while the old one still looks alive."""
    if new := await player.open_link():
        old, player.link = player.link, new
        await asyncio.sleep(player.chance.uniform(0.2, 1))
        if old:
            old.cut()


async def outstay_the_grace(player):
    """Comes back at about the moment when a bot steps in."""
    player.is_away = True
    if player.link:
        player.link.cut()
    await asyncio.sleep(GRACE_SECONDS + player.chance.uniform(-0.5, 1.5))
    player.is_away = False


async def duplicate_a_move(player):
    async def send_thrice(player, link, move):
        await player.resend_acknowledged(link)
        await _on_two_sockets(player, link, move, move)
        await player.send_move(link, move)

    player.mischief = send_thrice


async def race_two_moves(player):
    async def send_rivals(player, link, move):
        rival = player.new_move(link, player.chance.choice(link.state["legal"] or [move.move]))
        await _on_two_sockets(player, link, move, rival)

    player.mischief = send_rivals


async def _on_two_sockets(player, link, move, other_move):
    second = await player.open_link()
    if second:
        await second.until(lambda: second.state)
    await player.send_move(link, move)
    if second:
        await player.send_move(second, other_move)
        await second.until(lambda: not second.waiting)
        second.cut()


def kill_a_server(cluster, chance):
    with chance.choice(cluster.servers).killed():
        pass


def restart_redis(cluster, chance):
    _lasting(cluster.redis.killed(), chance.uniform(*OUTAGE_SECONDS))


def freeze_redis(cluster, chance):
    _lasting(cluster.redis.frozen(), chance.uniform(*FREEZE_SECONDS))


def restart_postgres(cluster, chance):
    _lasting(cluster.postgres.stopped(), chance.uniform(*OUTAGE_SECONDS))


def crash_postgres(cluster, chance):
    _lasting(cluster.postgres.killed(), chance.uniform(*OUTAGE_SECONDS))


def freeze_postgres(cluster, chance):
    _lasting(cluster.postgres.frozen(), chance.uniform(*FREEZE_SECONDS))


def _lasting(outage, seconds):
    with outage:
        time.sleep(seconds)


OF_PLAYERS = (
    close_cleanly,
    lose_the_ack,
    overlap_sockets,
    outstay_the_grace,
    duplicate_a_move,
    race_two_moves,
)
OF_SERVICES = (restart_redis, freeze_redis, restart_postgres, crash_postgres, freeze_postgres)


def deck(cluster):
    """One of each fault that this cluster can suffer. A lone server is killed twice."""
    return [*OF_PLAYERS, kill_a_server, *(OF_SERVICES if cluster.postgres else [kill_a_server])]


def schedule(cluster, count, chance):
    """Deck after shuffled deck, so that even a short run meets every kind."""
    faults, cards = [], deck(cluster)
    while len(faults) < count:
        faults += chance.sample(cards, len(cards))
    return faults[:count]


async def strike(fault, cluster, tables, chance):
    if fault in OF_PLAYERS:
        await asyncio.gather(*(fault(chance.choice(players)) for players in tables))
    else:
        await asyncio.to_thread(fault, cluster, chance)
