"""A socket's line under another ASGI server. `serve` puts a faster one in the scope."""

from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from game.runtime.tasks import spawn
from game.services.errors import Unavailable

MOST_WAITING = 1000

Message = dict[str, Any]


class AsgiLine:
    """It can tell that a client is behind only where the server's `send` waits for it."""

    def __init__(self, send: Callable[[Message], Awaitable[None]]) -> None:
        self.shortcut: Callable[[bytes], bool] | None = None
        self._send = send
        self._waiting: deque[Message] = deque()
        self._is_closing = False

    def tell(self, text: bytes) -> None:
        self._post({"type": "websocket.send", "text": text.decode()})

    def offer(self, snapshot: bytes) -> bool:
        is_behind = any("bytes" in message for message in self._waiting)
        if not is_behind:
            self._post({"type": "websocket.send", "bytes": snapshot})
        return not is_behind

    async def send(self, message: Message) -> None:
        """For the consumer's own messages, so that a close can't overtake a frame."""
        self._post(message)

    def _post(self, message: Message) -> None:
        if self._is_closing:
            return
        if len(self._waiting) >= MOST_WAITING:
            message = {"type": "websocket.close", "code": Unavailable.close_code}
        self._is_closing = message["type"] == "websocket.close"
        if not self._waiting:
            spawn(self._drain())
        self._waiting.append(message)

    async def _drain(self) -> None:
        while self._waiting:
            # Each server has its own error for a socket that is closing.
            with suppress(Exception):
                await self._send(self._waiting[0])
            self._waiting.popleft()
