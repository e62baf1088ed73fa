"""The tokens that programs play with."""

import secrets
from datetime import timedelta
from typing import ClassVar

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from game.services.digests import digest_of

from .players import Player

USE_NOTED_EVERY = timedelta(minutes=1)


def is_bearer(authorization: str) -> bool:
    """Other schemes, such as a proxy's Basic login, are none of ours."""
    return authorization.lower().split()[:1] == ["bearer"]


class ApiTokenManager(models.Manager["ApiToken"]):
    def issue(self, player: Player, name: str = "") -> str:
        """A new token's secret. It can't be read again."""
        return self.model(player=player, name=name).save_with_new_secret()

    def from_header(self, authorization: str) -> "ApiToken | None":
        """The active player's token that an `Authorization: Bearer …` header holds, now used."""
        secret = authorization.strip().partition(" ")[2]
        tokens = self.select_related("player").filter(player__is_active=True)
        if token := tokens.filter(digest=digest_of(secret.strip())).first():
            token.note_use()
        return token


class ApiToken(models.Model):
    """A bearer token. Only its hash is stored."""

    player = models.ForeignKey(
        Player, models.CASCADE, related_name="tokens", verbose_name=_("player")
    )
    name = models.CharField(_("name"), max_length=40, blank=True, default="")
    digest = models.CharField(_("digest"), max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(_("created"), auto_now_add=True)
    last_used_at = models.DateTimeField(_("last used"), null=True, blank=True, editable=False)

    objects: ClassVar[ApiTokenManager] = ApiTokenManager()

    class Meta:
        verbose_name = _("API token")
        verbose_name_plural = _("API tokens")

    def __str__(self) -> str:
        return f"{self.player} ({self.digest[:8]})"

    def save_with_new_secret(self) -> str:
        secret = secrets.token_urlsafe(32)
        self.digest = digest_of(secret)
        self.save()
        return secret

    def note_use(self) -> None:
        """Not every time, or each read by a busy program would be a write."""
        now = timezone.now()
        if self.last_used_at is None or now - self.last_used_at >= USE_NOTED_EVERY:
            ApiToken.objects.filter(pk=self.pk).update(last_used_at=now)
