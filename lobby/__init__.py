"""Accounts and guests, the room list and the house-rule forms: pages and API."""
