"""Matches, their moves and their results."""

from typing import Any

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from game.engines.catalog import GAMES
from game.engines.core import Game

from .rooms import PLAYER, Room


class Match(models.Model):
    """One game to its target. It keeps every rule's value, so a new default can't alter it."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="matches", db_index=False)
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
        indexes = (
            models.Index(fields=["room", "-id"], name="match_of_room"),
            models.Index(
                fields=["room", "-id"], condition=models.Q(public=True), name="match_of_room_public"
            ),
            models.Index(fields=["room", "ended_at"], name="match_of_room_by_end"),
            models.Index(fields=["game", "-id"], name="match_of_game"),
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
        ordering = ("number",)
        constraints = (
            models.UniqueConstraint(fields=["match", "number"], name="move_number_once"),
            models.UniqueConstraint(fields=["match", "player", "client_id"], name="move_id_once"),
        )

    def __str__(self) -> str:
        """Its line in a record."""
        return self.move if self.seat is None else f"{self.seat} {self.move}"


class Stint(models.Model):
    """One person's time in one seat of a card match. It outlasts the seat's changing hands."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="stints")
    seat = models.PositiveSmallIntegerField()
    player = models.ForeignKey(PLAYER, models.SET_NULL, null=True, blank=True, related_name="+")
    after_move = models.PositiveIntegerField(default=0, help_text="The last move before it began.")
    rated = models.BooleanField(default=False, help_text="An account, dealt into a rated match.")
    left_at = models.DateTimeField(null=True, blank=True, help_text="When it last stood up.")
    removed = models.BooleanField(default=False, help_text="The host removed it as it played.")
    forfeited = models.BooleanField(default=False, help_text="It removed a rated rival.")

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return f"{self.match}: seat {self.seat}"


class Result(models.Model):
    """How one seat finished a match, or someone whose seat another took over."""

    class Ending(models.TextChoices):
        FINISHED = "finished", _("Finished")
        STOPPED = "stopped", _("Ended early")
        REMOVED = "removed", _("Removed by the host")
        LEFT = "left", _("Left early")
        FORFEITED = "forfeited", _("Forfeited")

    GIVEN_UP = (Ending.LEFT, Ending.FORFEITED)

    match = models.ForeignKey(Match, models.CASCADE, related_name="results")
    seat = models.PositiveSmallIntegerField()
    player = models.ForeignKey(
        PLAYER, models.SET_NULL, null=True, blank=True, related_name="+", db_index=False
    )
    name = models.CharField(max_length=40)
    level = models.CharField(max_length=10, blank=True)
    hero = models.CharField(max_length=10, blank=True, help_text="Its class, in an arena.")
    score = models.IntegerField()
    won = models.BooleanField(help_text="Its seat won, whoever was playing it.")
    finished_by_bot = models.BooleanField(default=False)
    place = models.PositiveSmallIntegerField(default=0, help_text="From 1. Equals share one.")
    ending = models.CharField(max_length=10, choices=Ending, default=Ending.FINISHED)
    replaced = models.BooleanField(default=False, help_text="Someone else took the seat over.")
    counted = models.BooleanField(default=True, help_text="Not a player's second seat in a match.")
    rating = models.IntegerField(null=True, blank=True, help_text="Its player's, after the match.")
    rating_change = models.IntegerField(null=True, blank=True)
    # Copied from the match, so that one index finds a page of a player's history.
    game = models.CharField(max_length=20, default="", editable=False)
    public = models.BooleanField(default=False, editable=False)

    class Meta:
        ordering = ("match_id", "seat")
        constraints = (
            models.UniqueConstraint(
                fields=["match", "seat"], condition=models.Q(replaced=False), name="result_once"
            ),
        )
        indexes = (
            models.Index(fields=["player", "-id"], name="result_of_player"),
            models.Index(fields=["player", "game", "-id"], name="result_of_player_in_game"),
            models.Index(
                fields=["player", "-id"],
                condition=models.Q(public=True),
                name="result_of_player_public",
            ),
        )

    def __str__(self) -> str:
        return f"{self.name}: {self.score}"

    @property
    def completed(self) -> bool:
        return self.ending not in self.GIVEN_UP

    @property
    def is_win(self) -> bool:
        """A seat's win is not that of someone who gave it up."""
        return self.won and self.completed
