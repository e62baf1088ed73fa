"""Running arenas. One process holds a room's lease and ticks it; its sockets may be on any."""
