"""The rate limits of one socket."""

from typing import Any
from uuid import uuid4

from game import wire
from game.limits import rates
from game.limits.asker import Asker


class Throttle(Asker):
    def __init__(self, scope: dict[str, Any]) -> None:
        address = scope["client"][0] if scope.get("client") else ""
        super().__init__(address, scope["user"].pk, socket=uuid4().hex)

    async def admit(self, request: wire.Request | None) -> None:
        """Charge for a request, or for an unreadable frame (None)."""
        if isinstance(request, wire.Move):
            self.take_on_credit(rates.MOVES)
        elif isinstance(request, wire.Chat):
            await self.atake(rates.CHAT)
        elif isinstance(request, wire.React):
            await self.atake(rates.REACTIONS)
        elif isinstance(request, wire.Report):
            await self.atake(rates.REPORTS)
        else:
            self.take_on_credit(rates.OTHER_REQUESTS)
