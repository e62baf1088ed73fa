"""Matches, their moves and their results."""

from typing import Any

from django.db import models
from django.utils import timezone

from game.engines.catalog import GAMES
from game.engines.core import Game

from .rooms import PLAYER, Room


class Match(models.Model):
    """One game to its target. It keeps every rule's value, so a new default can't alter it."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="matches")
    game = models.CharField(max_length=20)
    rules = models.JSONField()
    seed = models.CharField(max_length=32)
    players = models.JSONField(help_text="The names at the deal, by seat.")
    public = models.BooleanField(default=False)
    teaching = models.BooleanField(default=False, help_text="Watchers see every hand.")
    may_be_rated = models.BooleanField(default=True, help_text="Never teaching or hot-seat.")
    started_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        verbose_name_plural = "matches"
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
        ordering = ("number",)
        constraints = (
            models.UniqueConstraint(fields=["match", "number"], name="move_number_once"),
            models.UniqueConstraint(fields=["match", "player", "client_id"], name="move_id_once"),
        )

    def __str__(self) -> str:
        """Its line in a record."""
        return self.move if self.seat is None else f"{self.seat} {self.move}"


class Result(models.Model):
    """How one seat finished a match."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="results", db_index=False)
    seat = models.PositiveSmallIntegerField()
    player = models.ForeignKey(PLAYER, models.SET_NULL, null=True, blank=True, related_name="+")
    name = models.CharField(max_length=40)
    level = models.CharField(max_length=10, blank=True)
    hero = models.CharField(max_length=10, blank=True, help_text="Its class, in an arena.")
    score = models.IntegerField()
    won = models.BooleanField()
    finished_by_bot = models.BooleanField(default=False)

    class Meta:
        ordering = ("match_id", "seat")
        constraints = (models.UniqueConstraint(fields=["match", "seat"], name="result_once"),)

    def __str__(self) -> str:
        return f"{self.name}: {self.score}"
