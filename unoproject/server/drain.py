"""Stopping in good order, on either server, once it has stopped taking connections."""

import asyncio
import logging
import os
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from game.runtime.tasks import stopping

DRAIN_SECONDS = 3.0
EXIT_SECONDS = 4.0
# For a request whose connection was accepted a moment ago, and for the last answer's bytes.
QUIET_SECONDS = 0.1

logger = logging.getLogger(__name__)


class Drainable:
    """ASGI middleware that knows whether any request or socket is in hand."""

    def __init__(self, app: Callable[..., Awaitable[None]]) -> None:
        self._app = app
        self._in_hand = 0

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        self._in_hand += 1
        try:
            await self._app(scope, receive, send)
        finally:
            self._in_hand -= 1

    async def drain(self) -> None:
        """Answer what has been asked, and send every socket elsewhere."""
        exit_within(EXIT_SECONDS, status=0)
        logger.info("Stopping")
        with suppress(TimeoutError):
            async with asyncio.timeout(DRAIN_SECONDS):
                await stopping.asend_robust(None)
                await asyncio.sleep(QUIET_SECONDS)
                while self._in_hand:  # noqa: ASYNC110 - The last wait is wanted for itself.
                    await asyncio.sleep(QUIET_SECONDS)
        if self._in_hand:
            logger.warning("Stopped with requests or sockets unfinished: %s", self._in_hand)


def exit_within(seconds: float, status: int) -> None:
    """Python waits for every thread, and one may be waiting for a database that is away.

    Nothing is lost by not waiting: whatever was acknowledged is committed.
    """
    deadline = threading.Timer(seconds, os._exit, [status])
    deadline.daemon = True
    deadline.start()
