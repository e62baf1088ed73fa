"""Seeded random matches, in which players chase things, fight, come and go, and send rubbish."""

from dataclasses import asdict
from random import Random

from game.engines.arena import HEROES, Input, Join, Leave, PlayAgain, Release, Respawn
from tests.engines.arena.stage import new_arena

TYPES = {Join: "join", Leave: "leave", Input: "input", Release: "release", Respawn: "respawn"}
NAMES = ["Ada", "小明", "😀 Bo", "A name that is long enough to overflow"]
RUBBISH = [None, "1", True, [], 1e308, -1e308, 10**400, 1e-320, -0.0, 0.007, 0.01, 7]


class Brawl:
    def __init__(self, seed):
        self.chance = chance = Random(seed)
        self.crowd = 12 - seed % 12
        target, seconds = chance.choice([(30, 0), (100, 0), (5000, 0), (0, 4), (0, 25), (60, 12)])
        self.seed = chance.getrandbits(32)
        self.arena = new_arena(
            self.seed,
            chance.choice([50, 50, 50, 50, 100, 20, 33]),
            min_players=chance.randint(1, self.crowd),
            max_players=self.crowd,
            target_score=target,
            duration_seconds=seconds,
        )
        self._goals = {}

    def play(self, ticks):
        """Yields each tick's commands, once the arena has taken them."""
        for _tick in range(ticks):
            # One more than there is room for.
            commands = [one for id_ in range(self.crowd + 1) if (one := self._command(id_))]
            commands += self.chance.choices(commands, k=len(commands) // 5)
            self.chance.shuffle(commands)
            self.arena.tick(commands)
            yield commands

    def _command(self, id_):
        chance, player = self.chance, self.arena.players.get(id_)
        roll = chance.random()
        if roll < 0.002:
            return chance.choice([Leave, Release])(id_)
        if roll < 0.03:
            return chance.choice([Respawn, PlayAgain])(id_)
        if roll < (0.04 if player else 0.15):
            return Join(id_, f"{chance.choice(NAMES)}{id_}", chance.choice([*HEROES, "bard"]))
        return self._input(player) if player and roll > 0.7 else None

    def _input(self, player):
        chance, arena = self.chance, self.arena
        if player.id not in self._goals or chance.random() < 0.04:
            others = list(arena.players.values())
            kind = chance.choice([arena.orbs, arena.power_ups, arena.enemies, others, others])
            self._goals[player.id] = chance.choice(kind)
        goal = self._goals[player.id]
        far = max(abs(goal.x - player.x), abs(goal.z - player.z), 1.5)
        x, z = (goal.x - player.x) / far, (goal.z - player.z) / far
        if chance.random() < 0.03:
            x, z = chance.choices(RUBBISH, k=2)
        presses = (chance.random() < share for share in (0.5, 0.3, 0.1))
        return Input(player.id, chance.randrange(1000), x, z, *presses)


def as_json(command):
    return {"type": TYPES.get(type(command), "play_again"), **asdict(command)}
