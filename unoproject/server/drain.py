"""Stopping in good order, on either server, once it has stopped taking connections."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

from game.runtime.tasks import stopping

from .signals import DRAIN_SECONDS, WORKER_SECONDS, exit_within

# The first wait is for a request whose connection was accepted a moment ago.
LOOK_EVERY_SECONDS = 0.1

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

    async def drain(self, is_transferring: Callable[[], bool]) -> None:
        """Answer what has been asked, and send every socket elsewhere.

        Only the server knows of a request that is still arriving, or an answer that is leaving.
        """
        exit_within(WORKER_SECONDS, status=0)
        logger.info("Stopping")
        try:
            async with asyncio.timeout(DRAIN_SECONDS):
                await stopping.asend_robust(None)
                await asyncio.sleep(LOOK_EVERY_SECONDS)
                while self._in_hand or is_transferring():  # noqa: ASYNC110 - No event tells of it.
                    await asyncio.sleep(LOOK_EVERY_SECONDS)
        except TimeoutError:
            logger.warning("Stopped with work unfinished, after waiting %s s", DRAIN_SECONDS)
