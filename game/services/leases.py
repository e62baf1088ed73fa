"""Which process runs an arena. A lease changes hands by one conditional statement."""

from collections.abc import Collection
from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone

from game.models import Lease, Room

from .errors import RoomGone
from .roster import changing

LIFE = timedelta(seconds=3)
NOBODY = UUID(int=0)


class LeaseLost(Exception):
    """Another process has taken the arena over."""


class Holder(NamedTuple):
    process: UUID
    term: int
    has_lapsed: bool

    @property
    def is_released(self) -> bool:
        return self.process == NOBODY


class Tenure(NamedTuple):
    """A lease as its owner has it. A takeover is one whose last owner never let go."""

    room_id: int
    process: UUID
    term: int
    is_takeover: bool

    @property
    def fence(self) -> tuple[UUID, int]:
        return self.process, self.term


def renew(process: UUID, owned: Collection[int], wanted: Collection[int]) -> dict[int, Holder]:
    """Renew those of `owned` that are still this process's, and say who holds each of `wanted`."""
    now = timezone.now()
    Lease.objects.filter(room__in=owned, process=process).update(expires_at=now + LIFE)
    rows = Lease.objects.filter(room__in=wanted).values_list(
        "room", "process", "term", "expires_at"
    )
    return {room: Holder(holder, term, ends <= now) for room, holder, term, ends in rows}


def claim(room_id: int, process: UUID, last: Holder | None) -> Tenure | None:
    """None if another process was first, or `last` has renewed its lease after all."""
    now = timezone.now()
    if last is None:
        with suppress(IntegrityError), transaction.atomic():
            lease = Lease.objects.create(room_id=room_id, process=process, expires_at=now + LIFE)
            return Tenure(room_id, process, lease.term, is_takeover=False)
        return None
    same = Lease.objects.filter(room=room_id, process=last.process, term=last.term)
    if last.process not in (NOBODY, process):
        same = same.filter(expires_at__lte=now)
    if not same.update(process=process, term=last.term + 1, expires_at=now + LIFE):
        return None
    return Tenure(room_id, process, last.term + 1, is_takeover=not last.is_released)


def require(tenure: Tenure) -> None:
    """Raise LeaseLost, or keep the lease from changing hands until this transaction ends."""
    if not _held(tenure).update(expires_at=timezone.now() + LIFE):
        raise LeaseLost


def release(tenure: Tenure) -> None:
    """The row stays for as long as its room is open, so that terms only ever rise."""
    try:
        with changing(tenure.room_id, is_activity=False) as roster:
            if _held(tenure).update(process=NOBODY) and roster.room.is_arena:
                roster.room.status = Room.Status.WAITING
    except RoomGone:
        Lease.objects.filter(room=tenure.room_id).delete()


def end_others(process: UUID) -> None:
    """For a server that runs alone: it needn't wait out the leases of its last run."""
    now = timezone.now()
    Lease.objects.filter(expires_at__gt=now).exclude(process=process).update(expires_at=now)


def end_own(process: UUID) -> None:
    """Unlike a release, it has the next owner tell the players that their match began again."""
    Lease.objects.filter(process=process).update(expires_at=timezone.now())


def _held(tenure: Tenure) -> QuerySet[Lease]:
    return Lease.objects.filter(room=tenure.room_id, process=tenure.process, term=tenure.term)
