"""Telling the operator when a bot steps in for a person, whichever change brought it about."""

import logging
from collections.abc import Iterable
from functools import partial

from django.db import transaction

from game import meters
from game.models import Room, Seat

logger = logging.getLogger(__name__)


def people_playing(seats: Iterable[Seat]) -> set[int | None]:
    return {seat.player_id for seat in seats if not seat.is_played_by_bot}


def note(room: Room, seats: Iterable[Seat], were_playing: set[int | None]) -> None:
    if room.status != Room.Status.PLAYING or room.is_arena:
        return
    for seat in seats:
        if seat.is_played_by_bot and seat.player_id in were_playing:
            reason = "left" if seat.left else "asked" if seat.resting else "away"
            transaction.on_commit(partial(_report, room, seat, reason), robust=True)


def _report(room: Room, seat: Seat, reason: str) -> None:
    meters.BOT_TAKEOVERS.labels(reason).inc()
    facts = {"room": room.code, "room_id": room.pk, "player": seat.player_id, "reason": reason}
    logger.info("A bot took over a seat", extra=facts)
