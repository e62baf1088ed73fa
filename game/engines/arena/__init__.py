"""The arena: a real-time simulation. static/js/arena/engine is its twin, file for file.

The two must agree to the last bit, so they use only + - * /, comparisons and the square root, and
in the same order. Change both together.
"""

from .commands import Command, Input, Join, Leave, PlayAgain, Release, Respawn
from .constants import CONSTANTS, HEROES, hero_named
from .game import ARENA, Arena
from .simulation import Simulation
from .world import Event, Standing

__all__ = [
    "ARENA",
    "CONSTANTS",
    "HEROES",
    "Arena",
    "Command",
    "Event",
    "Input",
    "Join",
    "Leave",
    "PlayAgain",
    "Release",
    "Respawn",
    "Simulation",
    "Standing",
    "hero_named",
]
