"""What players ask of the simulation. A command that doesn't apply is ignored."""

from dataclasses import dataclass

from .constants import color_of, hero_named
from .match import reset
from .movement import clean_move
from .spawning import spawn
from .world import Player, World


@dataclass(slots=True)
class Join:
    id: int
    name: str
    hero: str

    def apply(self, world: World) -> None:
        if self.id in world.players or len(world.players) >= world.rules["max_players"]:
            return
        hero, color = hero_named(self.hero), color_of(self.name)
        world.players[self.id] = player = Player(id=self.id, name=self.name, hero=hero, color=color)
        spawn(world, player)
        if world.phase == "game_over" and len(world.players) == 1:
            reset(world)


@dataclass(slots=True)
class Leave:
    id: int

    def apply(self, world: World) -> None:
        world.players.pop(self.id, None)


@dataclass(slots=True)
class Input:
    """`x` and `z` are as the client sent them. `seq` only goes back to it, for its prediction."""

    id: int
    seq: int = 0
    x: object = 0.0
    z: object = 0.0
    attack: bool = False
    skill: bool = False
    block: bool = False

    def apply(self, world: World) -> None:
        player = world.players.get(self.id)
        if player is None:
            return
        player.seq = self.seq
        if player.hp > 0:
            player.move_x, player.move_z = clean_move(self.x, self.z, world.tuning.least_move)
            player.blocking = self.block
            player.wants_melee |= self.attack
            player.wants_skill |= self.skill


@dataclass(slots=True)
class Release:
    """The player's connection has dropped, so they hold no key."""

    id: int

    def apply(self, world: World) -> None:
        if player := world.players.get(self.id):
            player.release()


@dataclass(slots=True)
class Respawn:
    id: int

    def is_valid(self, world: World) -> bool:
        player = world.players.get(self.id)
        return world.phase == "playing" and player is not None and player.hp == 0

    def apply(self, world: World) -> None:
        if self.is_valid(world):
            spawn(world, world.players[self.id])


@dataclass(slots=True)
class PlayAgain:
    id: int

    def apply(self, world: World) -> None:
        if world.phase == "game_over" and self.id in world.players:
            reset(world)


Command = Join | Leave | Input | Release | Respawn | PlayAgain
