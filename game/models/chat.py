"""What is said in a room, and what players ask an admin to look at."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from .indexes import newest_named
from .rooms import PLAYER, Room


class ChatLine(models.Model):
    """What someone said or, where `notice` is set, what the room told everyone about them."""

    class Notice(models.TextChoices):
        HOST = "host"
        MOVED = "moved"
        REMOVED = "removed"
        ENDED = "ended"
        TOOK_OVER = "took_over"
        STRUCK = "struck"

    room = models.ForeignKey(Room, models.CASCADE, related_name="chat")
    player = models.ForeignKey(PLAYER, models.SET_NULL, null=True, blank=True, related_name="+")
    name = models.CharField(max_length=40)
    text = models.TextField(blank=True)
    notice = models.CharField(max_length=10, choices=Notice, blank=True)
    strikes = models.BigIntegerField(
        null=True, blank=True, help_text="The deleted line that this notice takes off the pages."
    )
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = _("chat line")
        verbose_name_plural = _("chat lines")
        indexes = (
            models.Index(fields=["room", "-id"], name="chat_by_room"),
            models.Index(fields=["player", "-id"], name="chat_by_player"),
            newest_named("chat_by_name", "name"),
        )

    def __str__(self) -> str:
        return f"{self.name}: {self.text or self.notice}"


class ChatReport(models.Model):
    """One player's complaint about a line. It keeps a copy, since the line may be removed."""

    class Status(models.TextChoices):
        WAITING = "waiting", _("Not handled")
        DISMISSED = "dismissed", _("Dismissed")
        REMOVED = "removed", _("Line removed")
        BANNED = "banned", _("Author banned")

    room = models.ForeignKey(Room, models.CASCADE, related_name="reports")
    line = models.ForeignKey(
        ChatLine, models.SET_NULL, null=True, blank=True, related_name="reports", db_index=False
    )
    author = models.ForeignKey(PLAYER, models.SET_NULL, null=True, blank=True, related_name="+")
    name = models.CharField(max_length=40, help_text="The author's name at the table.")
    text = models.TextField()
    said_at = models.DateTimeField(default=timezone.now)
    reporter = models.ForeignKey(PLAYER, models.SET_NULL, null=True, blank=True, related_name="+")
    reported_at = models.DateTimeField(default=timezone.now)
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.WAITING)
    handled_by = models.ForeignKey(PLAYER, models.SET_NULL, null=True, blank=True, related_name="+")
    handled_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        verbose_name = _("chat report")
        verbose_name_plural = _("chat reports")
        constraints = (models.UniqueConstraint(fields=["line", "reporter"], name="report_once"),)
        indexes = (
            models.Index(fields=["status", "-id"], name="report_by_status"),
            models.Index(fields=["room", "-id"], name="report_by_room"),
            models.Index(fields=["author", "-id"], name="report_by_author"),
            models.Index(fields=["reporter", "-id"], name="report_by_reporter"),
            newest_named("report_by_name", "name"),
        )

    def __str__(self) -> str:
        """Without the name or the words: the admin log would keep them past an account's end."""
        return f"#{self.pk}"
