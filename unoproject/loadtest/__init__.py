"""`unoproject loadtest`: real games, played as any other program would, over the API and socket."""
