"""API tokens in the admin."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.admin.columns import PLAYER
from game.admin.lists import ListAdmin, few
from game.admin.search import Search, Source
from game.engines.core.fields import whole_number

from ..models import ApiToken
from .banning import acting
from .players import why_not_act_as


@admin.register(ApiToken)
class ApiTokenAdmin(ListAdmin):
    """Add a token to let a program play as someone; delete it to take that back."""

    list_display = ("__str__", "name", PLAYER, "created_at", "last_used_at")
    search_help_text = _("A player's name or username.")
    autocomplete_fields = ("player",)
    prefetched = ("player",)

    def sources(self, search: Search) -> list[Source]:
        return [few(ApiToken.objects.filter(player__in=search.players))]

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        """Django would look up whatever the address names, and fail on anything but a number."""
        player = whole_number(request.GET.get("player"))
        return {"player": player} if player else {}

    def has_change_permission(self, request: HttpRequest, obj: ApiToken | None = None) -> bool:
        return False

    def has_add_permission(self, request: HttpRequest) -> bool:
        # A token acts as its player, so making one is as strong as setting their password.
        return super().has_add_permission(request) and request.user.has_perm("lobby.change_player")

    def save_model(self, request: HttpRequest, obj: ApiToken, form: Any, change: bool) -> None:
        if reason := why_not_act_as(obj.player, acting(request)):
            raise PermissionDenied(reason)
        secret = obj.save_with_new_secret()
        message = gettext("Copy this token now, since it is not shown again: %(secret)s")
        self.message_user(request, message % {"secret": secret})
