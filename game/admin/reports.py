"""The queue of reported chat lines."""

from collections.abc import Iterator
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from game.models import ChatReport
from game.services import chat

from .access import Part
from .columns import NAME, ROOM, column, link
from .deeds import admin_id, deed
from .pages import PageAdmin
from .search import Search, Source

LINES_AROUND = 8
QUEUE = "admin:game_chatreport_changelist"
REPORTER = link("reporter", _("reported by"))
REPORTED = column("reported_at", _("reported"))


class StatusFilter(admin.SimpleListFilter):
    """With nothing chosen, the list is the queue."""

    title = _("status")
    parameter_name = "status"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [*ChatReport.Status.choices, ("all", gettext("All"))]

    def value(self) -> str:
        chosen = super().value()
        return (
            chosen if chosen and chosen in dict(self.lookup_choices) else ChatReport.Status.WAITING
        )

    def choices(self, changelist: Any) -> Iterator[Any]:
        _nothing_chosen, *choices = super().choices(changelist)
        return iter(choices)

    def queryset(
        self, request: HttpRequest, queryset: QuerySet[ChatReport]
    ) -> QuerySet[ChatReport]:
        return queryset if self.value() == "all" else queryset.filter(status=self.value())


@admin.register(ChatReport)
class ChatReportAdmin(Part, PageAdmin):
    list_display = (column("text", _("message")), NAME, ROOM, REPORTER, REPORTED, "status")
    list_filter = (StatusFilter,)
    change_form_template = "admin/game/report.html"
    facts = (
        *("status", link("author", _("author")), ROOM, REPORTER, REPORTED),
        link("handled_by", _("handled by")),
        column("handled_at", _("handled")),
    )
    prefetched = ("room", "reporter")

    def sources(self, search: Search) -> list[Source]:
        reports = ChatReport.objects.all()
        return [
            Source(reports.filter(room=search.room)),
            Source(reports.filter(reporter__in=search.players)),
            Source(reports.filter(author__in=search.players)),
            Source(reports.filter(search.named())),
        ]

    def page(self, request: HttpRequest, row: ChatReport) -> dict[str, Any]:
        others = row.room.chat.exclude(pk=row.line_id or 0)
        before = others.filter(at__lte=row.said_at).order_by("-pk")[:LINES_AROUND]
        after = others.filter(at__gt=row.said_at).order_by("pk")[:LINES_AROUND]
        return {"before": list(before)[::-1], "after": after}

    def get_urls(self) -> list[URLPattern]:
        return [
            deed(self, "dismiss", "game.change_chatreport", require_POST(self.dismiss)),
            deed(self, "remove", "game.delete_chatline", require_POST(self.remove)),
            *super().get_urls(),
        ]

    def dismiss(self, request: HttpRequest, report: ChatReport) -> HttpResponse:
        chat.dismiss(report, admin_id(request))
        self.log_change(request, report, "Dismissed the report.")
        self.message_user(request, gettext("The report has been dismissed."))
        return redirect(QUEUE)

    def remove(self, request: HttpRequest, report: ChatReport) -> HttpResponse:
        if report.line:
            chat.strike(report.line, admin_id(request))
            self.log_change(request, report, "Removed the line.")
        self.message_user(request, gettext("The line has been removed."))
        return redirect(QUEUE)
