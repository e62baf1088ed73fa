"""Our server beside boardgame.io, Colyseus and a bare relay."""
