"""Computer players. Each picks from what its seat has seen, and from nothing else."""

from collections.abc import Mapping

from game.engines.core import Bot

from .simple import normal_bot, random_bot
from .strong import strong_bot

LEVELS: Mapping[str, Bot] = {"random": random_bot, "normal": normal_bot, "strong": strong_bot}

__all__ = ["LEVELS", "normal_bot", "random_bot"]
