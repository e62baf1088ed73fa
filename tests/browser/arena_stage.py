"""An arena in any position, without the minutes of play that would lead to it."""

from game.engines.arena import CONSTANTS, HEROES, Join, Simulation
from game.engines.arena.snapshots import Snapshot
from game.engines.arena.world import Event, Standing
from tests.browser.tables import NAMES

FIRST_RIVAL = 10**6


class Staged:
    """From now on each snapshot on this line shows `sim`, which moves only as the test moves it."""

    def __init__(self, line, rivals=0, hero="knight", **rules):
        you = next(frame for frame in reversed(line.received) if frame["type"] == "room")["you"]
        others = [Join(FIRST_RIVAL + at, NAMES[at], HEROES[at % 4]) for at in range(rivals)]
        self.sim = Simulation(CONSTANTS["options"] | rules, seed=1)
        self.sim.tick([Join(you["id"], you["name"], hero), *others])
        self.sim.phase, self.sim.countdown = "playing", 0
        self.you, *self.rivals = self.sim.players.values()
        self._events = []
        line.snapshot_for = self._snapshot

    def wound(self, hp, by=None):
        """Bring your HP down to this, by a rival or else an orc."""
        kind = "hurt" if hp else "death"
        source = {"by": by.id} if by else {"enemy": 0}
        lost, self.you.hp = self.you.hp - hp, hp
        self._events.append(Event(kind, self.you.x, self.you.z, self.you.id, amount=lost, **source))

    def end(self, *winners):
        self.sim.phase = "game_over"
        self.sim.standings = tuple(
            Standing(one.id, one.name, one.hero, one.color, one.score, one in winners)
            for one in self.sim.players.values()
        )

    def _snapshot(self, _real):
        self.sim.ticks += 1
        events, self._events = self._events, []
        return Snapshot.of(self.sim, events).whole()
