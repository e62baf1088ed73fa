"""What a player's results in one game add up to."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from .rooms import PLAYER


class Standing(models.Model):
    """Kept up as results are stored, so that no page adds up a history."""

    player = models.ForeignKey(PLAYER, models.CASCADE, related_name="+", db_index=False)
    game = models.CharField(max_length=20)
    matches = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)
    completed = models.PositiveIntegerField(default=0)
    rated_matches = models.PositiveIntegerField(default=0)
    mu = models.FloatField(null=True, blank=True, help_text="The estimate of its skill.")
    sigma = models.FloatField(null=True, blank=True, help_text="The doubt about that estimate.")
    rating = models.IntegerField(null=True, blank=True, help_text="What people are shown.")

    class Meta:
        verbose_name = _("standing")
        verbose_name_plural = _("standings")
        constraints = (models.UniqueConstraint(fields=["player", "game"], name="standing_once"),)
        indexes = (models.Index(fields=["game", "-rating", "player"], name="leaderboard"),)

    def __str__(self) -> str:
        return f"{self.game}: {self.wins} of {self.matches}"

    @property
    def completion_percent(self) -> int:
        """Rounded down, so that 100 means every match."""
        return 100 * self.completed // self.matches if self.matches else 0
