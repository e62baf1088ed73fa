"""Matches and their moves."""

from typing import Any

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from game.engines.catalog import GAMES
from game.engines.core import Game

from .indexes import newest_where
from .rooms import PLAYER, Room


class Match(models.Model):
    """One game to its target. It keeps every rule's value, so a new default can't alter it."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="matches", db_index=False)
    game = models.CharField(max_length=20)
    rules = models.JSONField()
    seed = models.CharField(max_length=32)
    players = models.JSONField(help_text="The names at the deal, by seat.")
    public = models.BooleanField(_("public"), default=False)
    teaching = models.BooleanField(
        _("teaching"), default=False, help_text="Watchers see every hand."
    )
    may_be_rated = models.BooleanField(
        _("may be rated"), default=True, help_text="Never teaching or hot-seat."
    )
    started_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        verbose_name = _("match")
        verbose_name_plural = _("matches")
        indexes = (
            models.Index(fields=["room", "-id"], name="match_of_room"),
            models.Index(
                fields=["room", "-id"], condition=models.Q(public=True), name="match_of_room_public"
            ),
            models.Index(fields=["room", "ended_at"], name="match_of_room_by_end"),
            models.Index(fields=["game", "-id"], name="match_of_game"),
            newest_where("match_running", ended_at=None),
            newest_where("match_public", public=True),
            newest_where("match_private", public=False),
            newest_where("match_teaching", teaching=True),
            newest_where("match_unrated", may_be_rated=False),
        )
        constraints = (
            models.UniqueConstraint(
                fields=["room"], condition=models.Q(ended_at=None), name="one_running_match"
            ),
            models.CheckConstraint(
                condition=models.Q(teaching=False) | models.Q(may_be_rated=False),
                name="teaching_is_never_rated",
            ),
        )

    def __str__(self) -> str:
        return f"{self.game} #{self.pk}"

    @property
    def engine(self) -> Game[Any]:
        return GAMES[self.game]


class Move(models.Model):
    """One step of a match and the state after it. Number 0 is the first deal."""

    class Source(models.TextChoices):
        PERSON = "person"
        BOT = "bot"
        TIMEOUT = "timeout"
        DEAL = "deal"
        END = "end", "Ended early"

    match = models.ForeignKey(Match, models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField(null=True, blank=True)
    player = models.ForeignKey(
        PLAYER, models.SET_NULL, null=True, blank=True, related_name="+", db_index=False
    )
    client_id = models.TextField(blank=True)
    source = models.CharField(max_length=10, choices=Source)
    move = models.CharField(max_length=200)
    aside = models.BooleanField(default=False, help_text="It made no other move stale.")
    events = models.JSONField()
    state = models.JSONField()
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = _("move")
        verbose_name_plural = _("moves")
        ordering = ("number",)
        constraints = (
            models.UniqueConstraint(fields=["match", "number"], name="move_number_once"),
            # The player comes first, or deleting one would read every move.
            models.UniqueConstraint(fields=["player", "match", "client_id"], name="move_id_once"),
        )

    def __str__(self) -> str:
        """Its line in a record."""
        return self.move if self.seat is None else f"{self.seat} {self.move}"
