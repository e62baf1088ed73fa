"""How long seating waits for a server's rate limits."""

import time

from .problems import LIFT_THE_LIMITS, Problem

LONGEST_WAIT = 10
ALL_WAITS = 30


class Patience:
    """Each wait may be short while a thousand of them take hours, so their sum is bounded too."""

    def __init__(self) -> None:
        self.waited = 0.0
        self._until = 0.0

    def spend(self, seconds: float, limited: str) -> None:
        """Agree to a wait that begins now, or raise Problem. Waits that overlap count once."""
        now = time.monotonic()
        self.waited += max(0, now + seconds - max(now, self._until))
        self._until = max(self._until, now + seconds)
        if seconds > LONGEST_WAIT or self.waited > ALL_WAITS:
            raise Problem(f"The server takes no more {limited} for now. {LIFT_THE_LIMITS}")
