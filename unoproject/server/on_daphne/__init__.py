"""Daphne, the default server. Importing its modules installs Twisted's reactor."""
