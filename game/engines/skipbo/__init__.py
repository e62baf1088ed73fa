"""Skip-Bo: the 162-card game, for up to eight players, alone or in teams."""

from .game import SkipBo

__all__ = ["SkipBo"]
