"""Why a player is shut out of the site."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from .players import Player


class Ban(models.Model):
    """It explains an inactive player; `Player.is_active` is what keeps them out."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="ban")
    reason = models.CharField(_("reason"), max_length=300)
    by = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        permissions = (("ban_player", "Can ban and unban players"),)

    def __str__(self) -> str:
        return self.reason
