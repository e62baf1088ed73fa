"""Who played a match, and how it ended for them."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from .indexes import newest_named
from .matches import Match
from .rooms import PLAYER


class Stint(models.Model):
    """One person's time in one seat of a card match. It outlasts the seat's changing hands."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="stints")
    seat = models.PositiveSmallIntegerField()
    player = models.ForeignKey(
        PLAYER, models.SET_NULL, null=True, blank=True, related_name="+", db_index=False
    )
    after_move = models.PositiveIntegerField(default=0, help_text="The last move before it began.")
    rated = models.BooleanField(default=False, help_text="An account, dealt into a rated match.")
    left_at = models.DateTimeField(null=True, blank=True, help_text="When it last stood up.")
    removed = models.BooleanField(default=False, help_text="The host removed it as it played.")
    forfeited = models.BooleanField(default=False, help_text="It removed a rated rival.")

    class Meta:
        ordering = ("pk",)
        indexes = (models.Index(fields=["player", "-match"], name="stint_of_player"),)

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
        verbose_name = _("result")
        verbose_name_plural = _("results")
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
            models.Index(fields=["player", "-match"], name="result_of_player_by_match"),
            newest_named("result_by_name", "name", "match"),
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
