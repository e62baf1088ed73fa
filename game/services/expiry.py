"""Closing rooms that nobody comes back to. Their matches, results and chat stay."""

from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from game.engines.arena import ARENA
from game.models import Room

from . import arena_seats, card_results, matches
from .errors import RoomGone
from .roster import changing

BETWEEN_MATCHES = timedelta(hours=24)
IN_A_MATCH = timedelta(days=30)
AT_A_TIME = 50


def expire_rooms() -> None:
    arena_seats.sweep()
    for room_id in list(_abandoned().values_list("pk", flat=True)[:AT_A_TIME]):
        with suppress(RoomGone), transaction.atomic():
            # Claimed by an update, so that someone who is just arriving either wins or waits.
            if _abandoned().filter(pk=room_id).update(changed_at=timezone.now()):
                _expire(room_id)


def _abandoned() -> QuerySet[Room]:
    now, status = timezone.now(), Room.Status
    idle = Q(status__in=(status.WAITING, status.FINISHED), changed_at__lt=now - BETWEEN_MATCHES)
    unfinished = Q(status=status.PLAYING, changed_at__lt=now - IN_A_MATCH)
    # An arena has no match to come back to.
    deserted = Q(game=ARENA.slug, status=status.PLAYING, changed_at__lt=now - BETWEEN_MATCHES)
    return Room.objects.filter(idle | unfinished | deserted, connections=None)


def _expire(room_id: int) -> None:
    with changing(room_id) as roster:
        if roster.connections:
            return
        if roster.room.status == Room.Status.PLAYING and not roster.room.is_arena:
            matches.cut_short(roster)
            card_results.store_unfinished(roster)
        roster.room.status = Room.Status.EXPIRED
