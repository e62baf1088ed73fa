"""Calling services from the event loop, on threads that no page or other consumer can hold up."""

import asyncio
import logging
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


async def call(
    service: Callable[Arguments, Answer], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Answer:
    """Run a service, or raise Unavailable if the database can't be reached."""
    return await call_on(_shared_threads, partial(service, *args, **kwargs))


async def call_on(threads: Executor, service: Callable[[], Answer]) -> Answer:
    return await asyncio.get_running_loop().run_in_executor(threads, _guarded, service)


def _guarded(service: Callable[[], Answer]) -> Answer:
    try:
        return service()
    except (OperationalError, InterfaceError) as error:
        logger.warning("The database is unavailable: %s", error)
        connection.close()
        raise Unavailable from error
    finally:
        # A pooled connection goes back, to be checked before its next use. SQLite's can't go bad.
        if connection.vendor != "sqlite":
            connection.close()
