"""Finding and changing the rooms that someone has been in, the closed ones too."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.db import transaction

from game.models import ChatLine, Member, Result

from .errors import RoomGone
from .roster import Roster, changing


def rooms_visited(player_id: int) -> list[int]:
    """In order, so that two changes to several rooms can't wait for each other.

    A public arena forgets its old members, but not their results or what they said.
    """
    rooms = {
        *Member.objects.filter(player=player_id).values_list("room", flat=True),
        *ChatLine.objects.filter(player=player_id).values_list("room", flat=True),
        *Result.objects.filter(player=player_id).values_list("match__room", flat=True),
    }
    return sorted(rooms)


@contextmanager
def revising(room_id: int) -> Iterator[Roster]:
    """As `changing`, for a room that may have closed."""
    with transaction.atomic(), ExitStack() as stack:
        try:
            roster = stack.enter_context(changing(room_id, is_activity=False))
        except RoomGone:
            roster = Roster.load(room_id)
        yield roster
        if roster.room.status == roster.room.Status.EXPIRED:
            roster.room.save()
