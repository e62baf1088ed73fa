"""What is said in a room."""

from django.db import models
from django.utils import timezone

from .rooms import PLAYER, Room


class ChatLine(models.Model):
    """What someone said or, where `notice` is set, what the room told everyone about them."""

    class Notice(models.TextChoices):
        HOST = "host"
        MOVED = "moved"
        REMOVED = "removed"
        ENDED = "ended"
        TOOK_OVER = "took_over"

    room = models.ForeignKey(Room, models.CASCADE, related_name="chat")
    player = models.ForeignKey(PLAYER, models.SET_NULL, null=True, blank=True, related_name="+")
    name = models.CharField(max_length=40)
    text = models.TextField(blank=True)
    notice = models.CharField(max_length=10, choices=Notice, blank=True)
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.name}: {self.text or self.notice}"
