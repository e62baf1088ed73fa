"""One chaos run: seat the tables, strike while they play, let them finish, gather the evidence."""

import asyncio
import time
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random

from game.engines.catalog import GAMES
from tests.cluster.chaos import audit, faults
from tests.cluster.chaos.ledger import Ledger, Moment
from tests.cluster.chaos.player import Player
from tests.support.any_game import short_rules
from tests.support.client import Guest
from tests.support.cluster import running_cluster

TURN_SECONDS = 2
STALL_SECONDS = 90


@dataclass
class Report:
    struck: Counter[str]
    evidence: audit.Evidence
    seconds: float

    def figures(self):
        ledger, matches = self.evidence.ledger, self.evidence.matches
        return {
            "faults": dict(sorted(self.struck.items())),
            "tables": len(ledger.endings),
            "matches": len(matches),
            "stored": dict(Counter(row.source for match in matches for row in match.moves)),
            "acknowledged": ledger.acknowledged,
            "acknowledged_again": sum(len(sent.acks[1:]) for sent in ledger.moves.values()),
            "errors": dict(ledger.errors),
            "sockets": len(ledger.sockets),
            "seconds": round(self.seconds),
        }


def run_chaos(*, seed, fault_count=None, tables=20, sqlite=False, say=lambda line: None):
    """The seed fixes the tables and the faults. Deals and timing differ from run to run."""
    chance, ledger, struck = Random(seed), Ledger(), Counter()
    variables = {"RATE_LIMITS": "off", "RECONNECT_GRACE_SECONDS": faults.GRACE_SECONDS}
    began = time.monotonic()
    with running_cluster(sqlite=sqlite, **variables) as cluster:
        games = islice(cycle(GAMES.values()), tables)
        rooms = dict(_deal(cluster, game, number, chance) for number, game in enumerate(games))
        plan = faults.schedule(cluster, fault_count or len(faults.deck(cluster)), chance)

        def note(fault):
            struck[fault.__name__] += 1
            so_far = f"{ledger.acknowledged} moves in {time.monotonic() - began:.0f} s"
            say(f"{struck.total()}. {fault.__name__}: {so_far}")

        asyncio.run(_play(cluster, rooms, plan, ledger, chance, note))
        evidence = audit.gather(ledger, cluster.servers)
    return Report(struck, evidence, time.monotonic() - began)


def _deal(cluster, game, number, chance):
    """A room with its first match dealt: its code and its people."""
    variety = number // len(GAMES)
    has_bot, is_timed = variety % 4 == 1, variety % 3 == 1
    seats = min(max(5 if has_bot else chance.randint(2, 4), game.min_seats), game.max_seats)
    # A bot takes about a second over each move, so its matches have to be the shortest.
    rules = short_rules(game, seats, chance, best_of=30 if has_bot else 3)
    homes = islice(cycle(cluster.servers), seats - has_bot)
    guests = [Guest(server, f"Player {seat}") for seat, server in enumerate(homes)]
    code = guests[0].create_room(game.slug, rules=rules, turn_seconds=TURN_SECONDS * is_timed)
    with ExitStack() as connected:
        sockets = [guest.join(code) for guest in guests]
        for socket in sockets:
            connected.callback(socket.close)
        if has_bot:
            sockets[0].do("add_bot", level=chance.choice(list(game.bots)))
        sockets[0].do("start")
    return code, guests


async def _play(cluster, rooms, plan, ledger, chance, note):
    running = []
    async with asyncio.TaskGroup() as group:

        def spawn(work):
            running.append(group.create_task(work))

        tables = [
            [
                Player(it, code, cluster.servers, ledger, Random(chance.random()), spawn)
                for it in guests
            ]
            for code, guests in rooms.items()
        ]
        everyone = [player for players in tables for player in players]
        for player in everyone:
            spawn(player.play())
        try:
            for fault in plan:
                await _moves_are_made(ledger, len(tables))
                await faults.strike(fault, cluster, tables, chance)
                note(fault)
            await _moves_are_made(ledger, len(tables))
            for player in everyone:
                player.is_finishing = True
            await _while_play_goes_on(ledger, lambda: all(map(_is_settled, tables)))
        except TimeoutError:
            stuck = [players[0].code for players in tables if not _is_settled(players)]
            ledger.surprises.append(f"play stalled in {stuck}")
        ledger.endings = {players[0].code: list(map(_moment_of, players)) for players in tables}
        for task in running:
            task.cancel()


async def _moves_are_made(ledger, count):
    wanted = ledger.acknowledged + count
    await _while_play_goes_on(ledger, lambda: ledger.acknowledged >= wanted)


async def _while_play_goes_on(ledger, is_reached):
    """Wait for `is_reached()`, or raise TimeoutError once nobody is shown anything new."""
    shown = None
    async with asyncio.timeout(None) as patience:
        while not is_reached():
            if shown != len(ledger.views):
                shown = len(ledger.views)
                patience.reschedule(asyncio.get_running_loop().time() + STALL_SECONDS)
            await asyncio.sleep(0.05)


def _is_settled(players):
    return all(player.is_done for player in players) and len(set(map(_moment_of, players))) == 1


def _moment_of(player):
    return player.link.moment if player.link else Moment()
