"""UNO: the classic 108-card game and its house rules."""

from .game import Uno

__all__ = ["Uno"]
