"""What lives on the event loop: live tables, the move writer, the relay, clocks and arenas."""
