"""Rooms, and who is in them."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from game.avatars import generated_avatar
from game.engines.arena import ARENA
from game.engines.catalog import CATALOG, GAMES
from game.engines.core import Game, Ruleset, in_turn

from .indexes import newest_named, newest_where

PLAYER = settings.AUTH_USER_MODEL


class Room(models.Model):
    """A place to play, reached by its code. While it has a match, its seats keep their places."""

    class Status(models.TextChoices):
        WAITING = "waiting", _("Waiting")
        PLAYING = "playing", _("Playing")
        FINISHED = "finished", _("Finished")
        EXPIRED = "expired", _("Closed")

    OPEN = (Status.WAITING, Status.PLAYING, Status.FINISHED)

    code = models.CharField(max_length=6, unique=True)
    game = models.CharField(max_length=20)
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.WAITING)
    host = models.ForeignKey(PLAYER, models.SET_NULL, null=True, blank=True, related_name="+")
    rules = models.JSONField(default=dict)
    public = models.BooleanField(_("public"), default=False)
    turn_seconds = models.PositiveSmallIntegerField(default=0)
    capacity = models.PositiveSmallIntegerField()
    watchers = models.BooleanField(default=True)
    teaching = models.BooleanField(
        _("teaching"), default=False, help_text="Watchers see every hand."
    )
    hot_seat = models.BooleanField(
        _("on one device"), default=False, help_text="Everyone plays on the host's device."
    )
    locked = models.BooleanField(default=False, help_text="Nobody new gets in.")
    bot_seats_open = models.BooleanField(default=False, help_text="A watcher may replace a bot.")
    paused_at = models.DateTimeField(null=True, blank=True)
    paused_by = models.CharField(max_length=40, blank=True)
    match = models.ForeignKey("Match", models.SET_NULL, null=True, blank=True, related_name="+")
    revision = models.PositiveIntegerField(default=0, help_text="Raised by all but a move.")
    created_at = models.DateTimeField(default=timezone.now)
    changed_at = models.DateTimeField(default=timezone.now)
    awake_since = models.DateTimeField(default=timezone.now, help_text="No clock starts earlier.")
    time_played = models.DurationField(
        default=timedelta, help_text="Of the match's time limit, before `playing_since`."
    )
    playing_since = models.DateTimeField(
        null=True, blank=True, help_text="When the time limit's clock last started, if it runs."
    )
    vacant_since = models.DateTimeField(
        null=True, blank=True, help_text="When an arena's last seat was freed."
    )

    class Meta:
        verbose_name = _("room")
        verbose_name_plural = _("rooms")
        permissions = (("end_room", "Can end a room"),)
        indexes = (
            models.Index(fields=["public", "status", "-id"], name="room_list"),
            models.Index(fields=["status", "changed_at"], name="room_idle"),
            models.Index(fields=["status", "-id"], name="room_by_status"),
            models.Index(fields=["game", "-id"], name="room_by_game"),
            newest_where("room_public", public=True),
            newest_where("room_private", public=False),
            newest_where("room_teaching", teaching=True),
            newest_where("room_hot_seat", hot_seat=True),
        )

    def __str__(self) -> str:
        return self.code

    @property
    def is_arena(self) -> bool:
        return self.game == ARENA.slug

    @property
    def ruleset(self) -> Ruleset:
        return self.engine if self.hot_seat else CATALOG[self.game]

    @property
    def engine(self) -> Game[Any]:
        """The card game. An arena has none."""
        return in_turn(GAMES[self.game]) if self.hot_seat else GAMES[self.game]

    def unpause(self) -> None:
        self.paused_at, self.paused_by = None, ""


class Member(models.Model):
    """Someone who has been in a room, seated or watching, under the name that they have there."""

    class Standing(models.TextChoices):
        WELCOME = "welcome"
        MOVED = "moved"
        REMOVED = "removed"

    room = models.ForeignKey(Room, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(PLAYER, models.CASCADE, related_name="+")
    name = models.CharField(max_length=40)
    standing = models.CharField(max_length=10, choices=Standing, default=Standing.WELCOME)
    muted = models.BooleanField(default=False)
    queued_at = models.DateTimeField(null=True, blank=True, help_text="When it asked for a seat.")
    avatar = models.CharField(max_length=20, blank=True)
    picked_avatar = models.BooleanField(default=False)
    hero = models.CharField(max_length=10, blank=True, help_text="The class that it asked for.")
    companion_of = models.ForeignKey(
        PLAYER,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="Whose browser it shares.",
    )
    sat_in = models.ForeignKey(
        "Match",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="The last match in which it held a seat.",
    )
    saw_hands_in = models.ForeignKey(
        "Match",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="The last teaching match in which it was shown every hand.",
    )
    joined_at = models.DateTimeField(default=timezone.now)
    witnessed = models.JSONField(
        null=True,
        blank=True,
        help_text="The private matches that it was at. Null stands for all, where none were noted.",
    )

    class Meta:
        constraints = (models.UniqueConstraint(fields=["room", "player"], name="member_once"),)
        indexes = (
            models.Index(fields=["player", "-room"], name="member_by_player"),
            newest_named("member_by_name", "name", "room"),
        )

    def __str__(self) -> str:
        return self.name

    def get_avatar(self) -> str:
        return self.avatar or generated_avatar(self.player_id)

    @property
    def browser(self) -> int:
        """The same for a player and their companions, who can see each other's tabs."""
        return self.companion_of_id or self.player_id

    @staticmethod
    def in_browser_of(player_id: int) -> models.Q:
        """A filter for this player and their companions."""
        return models.Q(player=player_id) | models.Q(companion_of=player_id)


class Seat(models.Model):
    """A place at the table, held by a person or, where `level` is set, by a bot."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="seats", db_index=False)
    position = models.PositiveSmallIntegerField()
    player = models.ForeignKey(PLAYER, models.SET_NULL, null=True, blank=True, related_name="+")
    name = models.CharField(max_length=40)
    level = models.CharField(max_length=10, blank=True)
    hero = models.CharField(
        max_length=10, blank=True, help_text="Its class in an arena, once its person has come in."
    )
    shared = models.BooleanField(default=False, help_text="Its person is at its player's device.")
    wins = models.PositiveIntegerField(default=0)
    ready_for = models.CharField(
        max_length=40, blank=True, help_text="The match and version at which it asked to go on."
    )
    ready_since = models.DateTimeField(default=timezone.now)
    away_since = models.DateTimeField(null=True, blank=True)
    quick_since = models.DateTimeField(
        null=True, blank=True, help_text="Since when it has waited, if it came by quick play."
    )
    covered = models.BooleanField(default=False, help_text="A bot plays until its person is back.")
    resting = models.BooleanField(default=False, help_text="A bot plays until it is taken back.")
    left = models.BooleanField(default=False, help_text="It is freed when the match is over.")

    class Meta:
        verbose_name = _("seat")
        verbose_name_plural = _("seats")
        ordering = ("position",)
        indexes = (
            models.Index(fields=["player", "-room"], name="seat_by_player"),
            newest_named("seat_by_name", "name", "room"),
        )
        constraints = (
            models.UniqueConstraint(fields=["room", "position"], name="seat_position_once"),
            models.UniqueConstraint(
                fields=["room", "player"], condition=models.Q(shared=False), name="seat_player_once"
            ),
        )

    def __str__(self) -> str:
        return f"{self.position}: {self.name}"

    @property
    def belongs_to_bot(self) -> bool:
        return self.player_id is None or self.left

    @property
    def is_played_by_bot(self) -> bool:
        return self.belongs_to_bot or self.covered or self.resting


class SeatPass(models.Model):
    """Moves a person's seat to whichever device shows the token first."""

    member = models.OneToOneField(Member, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    by_host = models.BooleanField(help_text="It lapses if the seat's person comes back.")
    expires_at = models.DateTimeField()

    class Meta:
        verbose_name_plural = "seat passes"

    def __str__(self) -> str:
        return str(self.member)
