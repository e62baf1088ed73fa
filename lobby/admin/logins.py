"""Players' GitHub logins, in place of allauth's own pages."""

from typing import Any

import allauth.account.admin
import allauth.socialaccount.admin  # noqa: F401 (so that their pages are there to take away)
from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount, SocialApp, SocialToken
from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from game.admin.access import ReadOnly
from game.admin.columns import link
from game.admin.lists import ListAdmin, few
from game.admin.search import Search, Source

from ..models import Player

# The environment sets GitHub up, and the site stores neither its tokens nor these addresses.
admin.site.unregister([EmailAddress, SocialAccount, SocialApp, SocialToken])


@admin.register(SocialAccount)
class SocialAccountAdmin(ReadOnly, ListAdmin):
    """One can be taken away. Adding or editing one would be a way into any account."""

    list_display = ("uid", "provider", link("user", _("player")), "last_login")
    fields = ("user", "provider", "uid", "date_joined", "last_login")
    search_help_text = _("A player's name or username.")
    prefetched = ("user",)

    def sources(self, search: Search) -> list[Source]:
        return [few(SocialAccount.objects.filter(user__in=search.players))]

    def log_deletions(self, request: HttpRequest, queryset: Any) -> Any:
        """By number only: the log would keep a username past its account's end."""
        blanks = [SocialAccount(pk=one.pk, user=Player(username=f"#{one.pk}")) for one in queryset]
        return super().log_deletions(request, blanks)  # type: ignore[arg-type]
