"""What the rooms do when a player is deleted."""

from django.conf import settings
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from game.services import erasure
from game.services.people import Person


@receiver(pre_delete, sender=settings.AUTH_USER_MODEL)
def leave_every_room(instance: Person, **_signal: object) -> None:
    """Left to the database, their name would stay, and their seats change hands unannounced."""
    erasure.erase(instance.pk, instance.get_short_name())
