"""Hosts' saved rules. An admin can delete a set, such as a shared one with a rude name."""

from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from game.admin.access import ReadOnly
from game.admin.columns import game, link
from game.admin.lists import ListAdmin, few
from game.admin.search import Search, Source

from ..models import SavedRules


@admin.register(SavedRules)
class SavedRulesAdmin(ReadOnly, ListAdmin):
    list_display = ("name", game, link("owner", _("player")), "created_at")
    search_help_text = _("A player's name or username.")
    prefetched = ("owner",)

    def sources(self, search: Search) -> list[Source]:
        return [few(SavedRules.objects.filter(owner__in=search.players))]
