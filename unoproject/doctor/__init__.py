"""Looks for what would keep the site from starting, or players from reaching it."""
