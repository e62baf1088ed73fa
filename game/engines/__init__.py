"""The rules of each game, as pure Python: no Django, clock, I/O or global randomness."""
