"""What the rooms do when a player is deleted."""

from contextlib import suppress

from django.conf import settings
from django.db.models import Model
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from game.models import Member
from game.services import seats
from game.services.errors import RoomGone


@receiver(pre_delete, sender=settings.AUTH_USER_MODEL)
def leave_every_room(instance: Model, **_signal: object) -> None:
    """Left to the database, their seats would change hands without any table hearing of it."""
    for member in Member.objects.filter(player_id=instance.pk):
        with suppress(RoomGone):
            seats.leave(member.room_id, member.player_id)
