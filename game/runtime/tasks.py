"""Background tasks that are neither collected early nor allowed to fail in silence."""

import asyncio
import contextvars
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

from django.dispatch import Signal

from game.engines.core import Refused

# A server sends these on its event loop, for whatever owns tasks.
started, stopping = Signal(), Signal()

logger = logging.getLogger(__name__)
_running: set[asyncio.Task[None]] = set()


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    # A fresh context, or the task would inherit a request's language and its short-lived executor.
    task = asyncio.create_task(work, context=contextvars.Context())
    _running.add(task)
    task.add_done_callback(_finished)
    return task


def from_thread(loop: asyncio.AbstractEventLoop, call: Callable[..., object], *args: Any) -> None:
    """A thread can outlive the loop, when a server stops."""
    with suppress(RuntimeError):
        loop.call_soon_threadsafe(call, *args)


async def quietly(chore: Awaitable[None]) -> None:
    """For work that nobody waits on. If it fails, the next sweep finds it still to do."""
    try:
        await chore
    except Refused:
        pass
    except Exception:
        logger.exception("A chore failed")


def _finished(task: asyncio.Task[None]) -> None:
    _running.discard(task)
    if not task.cancelled() and (error := task.exception()):
        logger.error("A background task failed", exc_info=error)
