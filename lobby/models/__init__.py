"""What is stored about people, apart from their play."""

from .bans import Ban
from .players import Photo, Player, PlayerManager, avatar_choices
from .rule_sets import SavedRules
from .tokens import ApiToken, ApiTokenManager, is_bearer

__all__ = [
    "ApiToken",
    "ApiTokenManager",
    "Ban",
    "Photo",
    "Player",
    "PlayerManager",
    "SavedRules",
    "avatar_choices",
    "is_bearer",
]
