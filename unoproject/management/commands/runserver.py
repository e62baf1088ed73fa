"""Daphne's `runserver`, since Django's own has no WebSockets.

Listing daphne as an app would do the same, but would load Twisted for every command.
"""

from daphne.management.commands.runserver import Command

__all__ = ["Command"]
