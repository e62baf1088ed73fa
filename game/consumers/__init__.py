"""The sockets. A consumer decodes, calls and answers; it names no game and holds no rule."""
