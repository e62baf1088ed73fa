"""A restore needs every server stopped, since each holds tables and the secret key in memory."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from math import ceil
from uuid import UUID

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone

from game.models import Process
from game.services.presence import PROCESS_LIFE
from unoproject.server import occupancy, schema

from . import database

LOOK_EVERY_SECONDS = 0.25


@contextmanager
def kept_out() -> Iterator[None]:
    """Refuse if one has this data folder. Any that starts meanwhile waits."""
    try:
        with occupancy.alone(), schema.migration_lock():
            yield
    except occupancy.Occupied:
        raise CommandError(
            f"A server, or another restore, is running on {settings.DATA_DIR}. Stop it first."
        ) from None


def require_none_elsewhere(tell: Callable[[str], None]) -> None:
    """One with another data folder shows only by renewing its row, which a dead one leaves."""
    if Process._meta.db_table not in connection.introspection.table_names():
        return
    before = _last_seen()
    if not before:
        return
    # No longer than a row lives, even if another machine's clock put it in the future.
    lapses_in = min(max(before.values()) + PROCESS_LIFE - timezone.now(), PROCESS_LIFE)
    if (seconds := lapses_in.total_seconds()) <= 0:
        return
    tell(f"A server was running a moment ago. Waiting {ceil(seconds)} s to be sure it has gone.")
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        time.sleep(LOOK_EVERY_SECONDS)
        if _last_seen().items() - before.items():
            raise CommandError(f"A server is running on {database.name()}. Stop it first.")


def _last_seen() -> dict[UUID, datetime]:
    return dict(Process.objects.values_list("pk", "seen_at"))
