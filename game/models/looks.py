"""Which admins have seen the hands of a match while it ran."""

from django.db import models
from django.utils import timezone

from .rooms import PLAYER


class Look(models.Model):
    """It shows this admin the hands, and keeps their browser from taking a seat in the match."""

    match = models.ForeignKey("Match", models.CASCADE, related_name="looks", db_index=False)
    player = models.ForeignKey(PLAYER, models.CASCADE, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        permissions = (("see_hands", "Can see the hands of a running match"),)
        constraints = (models.UniqueConstraint(fields=["match", "player"], name="look_once"),)

    def __str__(self) -> str:
        return f"{self.player_id} at {self.match_id}"
