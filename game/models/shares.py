"""The links that open a private match to people who weren't there."""

import secrets

from django.db import models
from django.utils import timezone

from .matches import Match


def new_key() -> str:
    return secrets.token_urlsafe(16)


class Share(models.Model):
    """Whoever has the key may see the match. It is kept readable, so that it can be shown again."""

    match = models.OneToOneField(Match, models.CASCADE, related_name="share")
    key = models.CharField(max_length=32, default=new_key, editable=False)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return str(self.match)
