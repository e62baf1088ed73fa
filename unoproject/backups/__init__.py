"""Backups that are taken while the site serves, and restore onto either database."""
