"""Players and what is theirs, in Django admin."""

from . import logins, players, rule_sets, tokens

__all__ = ["logins", "players", "rule_sets", "tokens"]
