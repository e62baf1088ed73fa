"""Rate limits: `rates` declares them, and `Asker` is how a request is held to them."""
