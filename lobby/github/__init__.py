"""Logging in with GitHub. A site that has not set `GITHUB` imports none of the provider's code."""
