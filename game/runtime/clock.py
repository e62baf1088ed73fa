"""Acting on a table's deadlines. Any process may, since a move's number can be taken only once."""

import asyncio
import logging
from contextlib import suppress
from datetime import timedelta

from django.utils import timezone

from game import log_context
from game.services import arena_seats, clocks, cover
from game.services.errors import ShutOut, Unavailable
from game.services.snapshots import Mark

from . import database
from .deadlines import Due, GraceDue, HoldDue, MoveDue, TimeDue, next_due
from .progress import Progress
from .recall import Recall
from .table import Table

MISSED = timedelta(seconds=1)
# Processes that acted together would clash at every step, and each clash breaks up a batch.
DEFERENCE_SECONDS = 0.25
RETRY_SECONDS = 1.0
RETRY_AFTER_FAULT_SECONDS = 10.0

logger = logging.getLogger(__name__)


async def keep_time(table: Table) -> None:
    """Runs while the table is live. A plan is dropped at any change, so no timer is left over."""
    log_context.begin(room_id=table.room_id)
    recall = Recall()
    await table.changed.wait()
    while True:
        table.changed.clear()
        try:
            await _wait_and_act(table, recall)
        except Unavailable:
            await _changes_within(table, RETRY_SECONDS)
        except ShutOut:
            return
        except Exception:
            logger.exception("A room can't go on")
            await _changes_within(table, RETRY_AFTER_FAULT_SECONDS)


async def _wait_and_act(table: Table, recall: Recall) -> None:
    mark, roster, progress = table.mark, table.roster, table.progress
    if roster.has_bots:
        memory = await recall.memory(roster, progress)
        due = await asyncio.to_thread(next_due, roster, progress, memory)
    else:
        due = next_due(roster, progress)
    if due is None:
        await table.changed.wait()
        return
    seconds = max((due.at - timezone.now()).total_seconds(), 0)
    await _changes_within(table, seconds + (0 if table.acts_first else DEFERENCE_SECONDS))
    if table.mark == mark and not table.changed.is_set():
        await _act(table, mark, progress, due)


async def _act(table: Table, mark: Mark | None, progress: Progress | None, due: Due) -> None:
    if due.ends_patience and timezone.now() - due.at >= MISSED:
        # A crash or an outage kept the room from acting, and so kept its people from moving.
        await database.call(clocks.restart, table.room_id)
        await table.refresh()
    elif isinstance(due, MoveDue):
        await table.act(mark, lambda now: now.move(due.seat, due.move, due.source))
    elif isinstance(due, TimeDue):
        await table.act(mark, Progress.call_time)
    elif isinstance(due, GraceDue):
        await database.call(cover.end_graces, table.room_id)
        await table.refresh()
    elif isinstance(due, HoldDue):
        await database.call(arena_seats.end_holds, table.room_id)
        await table.refresh()
    elif progress and progress.is_over:
        await table.go_on(progress)
    else:
        await table.act(mark, Progress.deal)


async def _changes_within(table: Table, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await table.changed.wait()
