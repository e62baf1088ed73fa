"""Which server holds which socket or arena."""

import uuid

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from .rooms import PLAYER, Room


class Process(models.Model):
    """A running server. Its connections count for as long as it keeps `seen_at` fresh."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    seen_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return str(self.id)


class Lease(models.Model):
    """Which process runs an arena. Each new owner raises `term`, which fences out the last."""

    room = models.OneToOneField(Room, models.CASCADE, related_name="lease")
    process = models.UUIDField()
    term = models.PositiveIntegerField(default=1)
    expires_at = models.DateTimeField()

    class Meta:
        verbose_name = _("arena lease")
        verbose_name_plural = _("arena leases")

    def __str__(self) -> str:
        return f"{self.room}: term {self.term}"


class Connection(models.Model):
    """One open socket. A phone's old and new sockets overlap, so presence is not per person."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    room = models.ForeignKey(Room, models.CASCADE, related_name="connections")
    player = models.ForeignKey(PLAYER, models.CASCADE, related_name="+")
    process = models.UUIDField(db_index=True)
    only_watches = models.BooleanField(default=False)

    def __str__(self) -> str:
        return str(self.id)


class Screen(models.Model):
    """One open TV socket. It is nobody's presence, so it keeps no room awake or open."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    room = models.ForeignKey(Room, models.CASCADE, related_name="screens")
    player = models.ForeignKey(
        PLAYER,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="Whose browser it is, if anyone's.",
    )
    process = models.UUIDField(db_index=True)

    def __str__(self) -> str:
        return str(self.id)
