"""The people who play."""

import secrets
from typing import ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.avatars import AVATARS, generated_avatar


def avatar_choices() -> list[tuple[str, str]]:
    return [(name, gettext(label)) for name, label in AVATARS.items()]


class PlayerManager(UserManager["Player"]):
    def create_guest(self, name: str) -> "Player":
        """A player with a name and no password. `name` has been cleaned."""
        # Sign-up refuses a colon, so no account can take a guest's username.
        username = f"guest:{secrets.token_hex(12)}"
        return self.create_user(username, display_name=name, is_guest=True)


class Player(AbstractUser):
    """A guest or an account. Signing up keeps the row, and so the seats and results."""

    display_name = models.CharField(_("display name"), max_length=150, blank=True)
    is_guest = models.BooleanField(_("guest"), default=False)
    avatar = models.CharField(
        _("avatar"),
        max_length=20,
        blank=True,
        choices=avatar_choices,
        help_text=_("Leave it blank for a generated one."),
    )

    objects: ClassVar[PlayerManager] = PlayerManager()

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")

    def __str__(self) -> str:
        return self.get_short_name()

    def get_short_name(self) -> str:
        """The name shown at the table. It need not be unique."""
        return self.display_name or self.username

    def get_avatar(self) -> str:
        """The one shown. In a room, a generated one gives way to those already worn there."""
        return self.avatar or generated_avatar(self.pk or 0)

    def pick_avatar(self, avatar: str) -> None:
        Player.objects.filter(pk=self.pk).update(avatar=avatar)
        self.avatar = avatar
