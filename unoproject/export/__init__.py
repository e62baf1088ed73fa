"""The static client: the arena as a site for any static host."""
