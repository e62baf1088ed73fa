"""Players' totals and ratings. They follow from the results, so nobody edits them."""

from django.conf import settings
from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from game.models import Standing

from .access import Part
from .columns import PLAYER, column, game
from .lists import ListAdmin, few
from .search import Search, Source


@admin.register(Standing)
class StandingAdmin(Part, ListAdmin):
    whole = settings.AUTH_USER_MODEL
    list_display = (
        *(game, PLAYER, column("rating", _("rating"))),
        *(column("matches", _("matches")), column("wins", _("wins"))),
    )
    search_help_text = _("A player's name or username.")
    prefetched = ("player",)

    def sources(self, search: Search) -> list[Source]:
        return [few(Standing.objects.filter(player__in=search.players))]
