"""One tick, step by step."""

from collections.abc import Iterable

from game.engines.core import Rules

from . import match
from .combat import attack
from .commands import Command, Respawn
from .constants import CONSTANTS
from .enemies import hunt
from .movement import move_players
from .pickups import collect
from .world import Event, World


class Simulation(World):
    """The same rules, seed and commands always make the same match."""

    def __init__(self, rules: Rules, seed: int, tick_ms: int = CONSTANTS["tick_ms"]) -> None:
        super().__init__(rules, seed, tick_ms)
        match.reset(self)

    def tick(self, commands: Iterable[Command] = ()) -> list[Event]:
        """Advance by one tick, with the commands in the order in which they arrived."""
        self.events = []
        self.ticks += 1
        if self.phase == "countdown":
            match.count_down(self)
        if self.phase == "playing":
            match.run_timers(self)
        for command in commands:
            command.apply(self)
        match.start_if_ready(self)
        move_players(self)
        if self.phase == "playing":
            attack(self)
            collect(self)
            hunt(self)
            self.clock += 1
            match.end_if_decided(self)
        for player in self.players.values():
            player.wants_melee = player.wants_skill = False
        return self.events

    def may_respawn(self, player_id: int) -> bool:
        return Respawn(player_id).is_valid(self)
