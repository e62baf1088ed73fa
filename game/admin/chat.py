"""Everything that was said. Deleting a line takes it off the pages that are open."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from game.models import ChatLine
from game.services import chat

from .access import ReadOnly
from .columns import NAME, PLAYER, ROOM, column
from .deeds import admin_id
from .lists import ListAdmin
from .pages import said
from .search import Search, Source


@admin.register(ChatLine)
class ChatLineAdmin(ReadOnly, ListAdmin):
    list_display = ("words", NAME, PLAYER, ROOM, column("at", _("time")))
    fields = readonly_fields = ("words", "name", "player", "room", "at")
    prefetched = ("room", "player")

    def sources(self, search: Search) -> list[Source]:
        lines = ChatLine.objects.all()
        return [Source(lines.filter(room=search.room)), *search.by_person(lines)]

    @admin.display(description=_("message"))
    def words(self, line: ChatLine) -> str:
        return said(line)

    def delete_model(self, request: HttpRequest, obj: ChatLine) -> None:
        chat.strike(obj, admin_id(request))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[ChatLine]) -> None:
        for line in queryset:
            self.delete_model(request, line)

    def log_deletions(self, request: HttpRequest, queryset: Any) -> Any:
        """By number only: the log would keep a name and its words past their account's end."""
        blanks = [
            ChatLine(pk=line.pk, name=line.room.code, text=f"#{line.pk}") for line in queryset
        ]
        return super().log_deletions(request, blanks)  # type: ignore[arg-type]
