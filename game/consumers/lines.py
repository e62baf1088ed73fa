"""An arena's line under another ASGI server. `serve` puts a faster one in the scope."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from game.runtime.tasks import spawn


class AsgiLine:
    """It can tell that a client is behind only where the server's `send` waits for it."""

    def __init__(self, send: Callable[..., Awaitable[None]]) -> None:
        self.shortcut: Callable[[bytes], bool] | None = None
        self._send = send
        self._offered: asyncio.Task[None] | None = None

    def offer(self, frame: bytes) -> bool:
        if self._offered and not self._offered.done():
            return False
        self._offered = spawn(self._write(bytes_data=frame))
        return True

    def tell(self, text: str) -> None:
        spawn(self._write(text_data=text))

    async def _write(self, **frame: str | bytes) -> None:
        # Each server has its own error for a socket that is closing.
        with suppress(Exception):
            await self._send(**frame)
