"""Players and what is theirs, in Django admin."""

from . import players, rule_sets, tokens

__all__ = ["players", "rule_sets", "tokens"]
