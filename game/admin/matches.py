"""Finding a match, reading it, and asking to see its hands."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.models import Match, Member, Result, Seat, Stint
from game.services import oversight

from .access import Part
from .columns import ROOM, column, game, game_name, page_of
from .deeds import admin_id, ask, deed
from .lists import GameFilter, few
from .pages import PageAdmin, latest_chat
from .search import Search, Source
from .story import rules_in_words, story_of

LATEST_ROOMS = 200
STARTED, ENDED = column("started_at", _("started")), column("ended_at", _("ended"))


class RunningFilter(admin.SimpleListFilter):
    title = _("status")
    parameter_name = "running"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("yes", gettext("Playing")), ("no", gettext("Finished"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Match]) -> QuerySet[Match]:
        return queryset.filter(ended_at__isnull=self.value() == "yes") if self.value() else queryset


@admin.register(Match)
class MatchAdmin(Part, PageAdmin):
    list_display = ("title", ROOM, "people", STARTED, ENDED)
    list_filter = (RunningFilter, GameFilter, "public", "teaching", "may_be_rated")
    search_help_text = _("A room's code, a match's id, or a player's name or username.")
    change_form_template = "admin/game/match.html"
    facts = (game, ROOM, "public", "teaching", "may_be_rated", STARTED, ENDED, "shown_seed")
    prefetched = ("room",)

    def sources(self, search: Search) -> list[Source]:
        # One that is running, or was ended early, has no results to say who played.
        sat_in = _of_latest_rooms(Member.objects.filter(search.named()), "sat_in")
        seats = search.by_person(Seat.objects.all())
        at_table = [room for found in seats for room in _of_latest_rooms(found.rows, "room")]
        return [
            few(Match.objects.filter(pk__in=[search.id, *sat_in])),
            few(Match.objects.filter(room__in=at_table, ended_at=None)),
            Source(Match.objects.filter(room=search.room)),
            Source(Stint.objects.filter(player__in=search.players), "match_id"),
            *search.by_person(Result.objects.all(), "match_id"),
        ]

    @admin.display(description=_("match"))
    def title(self, match: Match) -> str:
        return f"{game_name(match.game)} #{match.pk}"

    @admin.display(description=_("players"))
    def people(self, match: Match) -> str:
        return ", ".join(match.players)

    @admin.display(description=_("seed"))
    def shown_seed(self, match: Match) -> str:
        """It gives away every card still to come, so even a look at the hands doesn't show it."""
        return match.seed if match.ended_at else gettext("Hidden until the match is over")

    def page(self, request: HttpRequest, row: Match) -> dict[str, Any]:
        chat = row.room.chat.filter(at__gte=row.started_at)
        return story_of(request, row) | {
            "title": self.title(row),
            "room": row.room,
            "rules": rules_in_words(row.game, row.rules, len(row.players)),
            "chat": latest_chat(
                request, chat.filter(at__lte=row.ended_at) if row.ended_at else chat
            ),
        }

    def get_urls(self) -> list[URLPattern]:
        return [deed(self, "hands", "game.see_hands", self.hands), *super().get_urls()]

    def hands(self, request: HttpRequest, match: Match) -> HttpResponse:
        if match.ended_at:
            return redirect(page_of(match))
        if request.method != "POST":
            return ask(
                self,
                request,
                match,
                title=gettext("See every hand?"),
                consequence=gettext(
                    "This is noted in the admin log, and you can't take a seat in this match "
                    "afterwards."
                ),
                yes=gettext("Show the hands"),
            )
        oversight.look_at_hands(match, admin_id(request))
        self.log_change(request, match, "Looked at the hands.")
        return redirect(page_of(match))


def _of_latest_rooms(rows: QuerySet[Any], field: str) -> list[int]:
    latest = rows.order_by("-room_id").values_list(field, flat=True)[:LATEST_ROOMS]
    return list(filter(None, latest))
