"""Rooms, matches and chat in Django admin. They are read-only there: only services write them."""

from . import chat, matches, parts, reports, rooms, standings

__all__ = ["chat", "matches", "parts", "reports", "rooms", "standings"]
