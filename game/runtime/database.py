"""Calling services from the event loop, on threads that no page or other consumer can hold up."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from django.db import InterfaceError, OperationalError, connection

from game.services.errors import Unavailable

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

logger = logging.getLogger(__name__)
_shared_threads = ThreadPoolExecutor(4, "database")


class _Outage:
    last_met_at = -math.inf


async def call(
    service: Callable[Arguments, Answer], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Answer:
    """Run a service, or raise Unavailable if the database can't be reached."""
    return await call_on(_shared_threads, partial(service, *args, **kwargs))


async def call_on(
    threads: Executor, service: Callable[[], Answer], has_more: Callable[[], bool] = lambda: False
) -> Answer:
    """While there `has_more` for this very thread to do, it keeps its connection."""
    guarded = partial(_guarded, service, has_more, asked_at=time.monotonic())
    return await asyncio.get_running_loop().run_in_executor(threads, guarded)


def _guarded(
    service: Callable[[], Answer], has_more: Callable[[], bool], asked_at: float
) -> Answer:
    # Finding the database away takes seconds, and a queue must not pay that once for each call.
    if asked_at < _Outage.last_met_at:
        raise Unavailable
    try:
        return service()
    except (OperationalError, InterfaceError) as error:
        logger.warning("The database is unavailable: %s", error)
        if connection.connection is None or not connection.is_usable():
            _Outage.last_met_at = time.monotonic()
        connection.close()
        raise Unavailable from error
    finally:
        # A pooled connection goes back, to be checked before its next use. SQLite's can't go bad.
        if not has_more() and connection.vendor != "sqlite":
            connection.close()
