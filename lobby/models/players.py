"""The people who play."""

import secrets
from typing import ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.avatars import AVATARS, PHOTO_PREFIX, generated_avatar
from game.models.indexes import newest_named, newest_where
from game.services import avatars


def avatar_choices() -> list[tuple[str, str]]:
    return [(name, gettext(label)) for name, label in AVATARS.items()]


def new_photo_name() -> str:
    return f"{PHOTO_PREFIX}{secrets.token_hex(7)}"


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
        help_text=_("Leave it blank for a generated one."),
    )
    confirmed_email = models.EmailField(blank=True, editable=False, db_index=True)

    objects: ClassVar[PlayerManager] = PlayerManager()

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")
        indexes = (
            newest_named("player_by_username", "username"),
            newest_named("player_by_name", "display_name"),
            newest_where("player_guest", is_guest=True),
            newest_where("player_account", is_guest=False),
            newest_where("player_banned", is_active=False),
            newest_where("player_staff", is_staff=True),
        )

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

    def avatar_choices(self) -> list[tuple[str, str]]:
        """The drawn ones, after the player's own photo if they have one."""
        photos = Photo.objects.filter(player=self.pk).values_list("name", flat=True)
        own = [(name, gettext("Your photo")) for name in photos] if self.pk else []
        return [*own, *avatar_choices()]

    def drop_photo(self) -> None:
        for photo in Photo.objects.filter(player=self):
            Player.objects.filter(pk=self.pk, avatar=photo.name).update(avatar="")
            avatars.retire(self.pk, photo.name)
            photo.delete()

    @property
    def has_confirmed_email(self) -> bool:
        """Any change to `email` undoes it, the admin's too."""
        return bool(self.email) and self.email == self.confirmed_email

    def clean(self) -> None:
        super().clean()
        if self.avatar and self.avatar not in dict(self.avatar_choices()):
            raise ValidationError({"avatar": gettext("Pick one of these avatars.")})


class Photo(models.Model):
    """A player's own avatar. It is in the database so that every server has it."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="+")
    name = models.CharField(max_length=20, unique=True, default=new_photo_name)
    image = models.BinaryField(help_text="A small WebP.")

    def __str__(self) -> str:
        return self.name
