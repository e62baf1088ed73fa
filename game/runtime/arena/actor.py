"""One simulation of a room: it follows the roster, takes orders and makes a Tick."""

import secrets
from collections.abc import Callable, Iterable
from functools import partial

from django.conf import settings
from django.utils import timezone

from game.engines.arena import ARENA, Command, Join, Leave, Release, Simulation
from game.engines.arena.snapshots import Snapshot
from game.engines.core import Rules, complete_rules
from game.models import Room
from game.services.arena_results import Lineup, Outcome
from game.services.arena_seats import HOLD
from game.services.roster import Roster

from .letters import Order, Run, Tick

STATUS = {
    "lobby": Room.Status.WAITING,
    "countdown": Room.Status.PLAYING,
    "playing": Room.Status.PLAYING,
    "game_over": Room.Status.FINISHED,
}

OnPhase = Callable[[Room.Status, Outcome | None], None]


class Actor:
    """`on_phase` hears of each new phase, with the outcome if that ends a match."""

    def __init__(self, roster: Roster, run: Run, on_phase: OnPhase, *, is_recovery: bool) -> None:
        self.run = run
        self.rules = rules_of(roster)
        self._make_tick = partial(Tick, roster.room.pk, run)
        self._on_phase = on_phase
        self._simulation = Simulation(self.rules, secrets.randbits(32), settings.TICK_MS)
        self._commands: list[Command] = []
        self._heroes: dict[int, str] = {}
        self._ticks = 0
        self._phase = ""
        self._started_at = timezone.now()
        self._is_after_a_match = False
        self._lineup = Lineup()
        self.follow(roster)
        self._uprooted = frozenset(self._heroes if is_recovery else ())
        self._holds_end_at = timezone.now() + HOLD

    def follow(self, roster: Roster) -> None:
        """Whoever has changed class leaves and joins again."""
        seats = [(seat.player_id, seat) for seat in roster.seats if seat.player_id and seat.hero]
        before, self._heroes = self._heroes, {player: seat.hero for player, seat in seats}
        for one in before.keys() - self._heroes.keys():
            if player := self._simulation.players.get(one):
                self._lineup.see_off(roster, player.id, player.name, player.hero, player.score)
        self._commands += [Leave(one) for one in before if before[one] != self._heroes.get(one)]
        self._commands += [
            Join(player, seat.name, seat.hero)
            for player, seat in seats
            if before.get(player) != seat.hero
        ]

    def take(self, orders: Iterable[Order]) -> None:
        self._commands += orders

    def tick(self, present: frozenset[int]) -> Tick:
        """`present` are those who have a socket, on any process."""
        simulation = self._simulation
        commands, self._commands = self._commands, []
        commands += map(Release, simulation.players.keys() - present)
        events = simulation.tick(commands)
        self._ticks += 1
        if simulation.phase != self._phase:
            self._enter(simulation.phase)
        if self._uprooted and timezone.now() > self._holds_end_at:
            self._uprooted = frozenset()
        return self._make_tick(
            self._ticks,
            Snapshot.of(simulation, events),
            frozenset(simulation.players),
            frozenset(filter(simulation.may_respawn, simulation.players)),
            self._is_after_a_match,
            self._uprooted,
        )

    def _enter(self, phase: str) -> None:
        self._phase, outcome = phase, None
        if phase == "playing":
            self._started_at, self._is_after_a_match = timezone.now(), False
            self._lineup = Lineup(frozenset(self._simulation.players))
        elif phase == "game_over":
            self._is_after_a_match = True
            standings = self._simulation.standings
            lineup, self._lineup = self._lineup, Lineup()
            outcome = Outcome(self.rules, standings, self._started_at, timezone.now(), lineup)
        self._on_phase(STATUS[phase], outcome)


def rules_of(roster: Roster) -> Rules:
    return complete_rules(ARENA.options, roster.room.rules)
