"""Players in the admin."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.core.exceptions import PermissionDenied
from django.db.models import BLANK_CHOICE_DASH
from django.forms import Select
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.admin.lists import ListAdmin
from game.admin.search import PLAYER_NAMES, Search, Source
from game.services import oversight

from .. import bans
from ..models import Ban, Player
from .banning import PERMISSION, Banning, acting

POWERS = ("is_staff", "is_superuser", "groups", "user_permissions")


def why_not_act_as(player: Player, admin: Player) -> str | None:
    """Setting someone's password, or making them a token, is a way into their seat."""
    if player != admin and player.is_superuser and not admin.is_superuser:
        return gettext("Only a superuser can do that to a superuser.")
    if oversight.share_a_match(admin.pk, player.pk):
        return gettext("You are in a match with this player. Wait until it is over.")
    return None


@admin.register(Player)
class PlayerAdmin(Banning, ListAdmin, UserAdmin):  # type: ignore[type-arg]
    list_display = ("__str__", "username", "is_guest", "is_active", "date_joined")
    list_display_links = ("__str__", "username")
    list_filter = ("is_guest", "is_active", "is_staff")
    search_help_text = _("A player's id, name or username.")
    change_form_template = "admin/lobby/player.html"
    fieldsets = (
        (None, {"fields": ("display_name", "avatar", "username", "password", "is_guest")}),
        (_("Permissions"), {"fields": ("is_active", *POWERS)}),
        (_("Important dates"), {"fields": ("last_login", "date_joined")}),
    )

    def sources(self, search: Search) -> list[Source]:
        return [
            Source(Player.objects.filter(pk__in=[search.id, *search.players])),
            *(Source(Player.objects.filter(search.named(field))) for field in PLAYER_NAMES),
        ]

    def has_change_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return not _outranks(obj, request) and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return not _outranks(obj, request) and super().has_delete_permission(request, obj)

    def get_readonly_fields(self, request: HttpRequest, obj: Player | None = None) -> list[str]:
        admin = acting(request)
        return [
            "is_guest",
            # A guest's username is one that the form would refuse.
            *(["username"] if obj and obj.is_guest else []),
            *([] if obj != admin and admin.has_perm(PERMISSION) else ["is_active"]),
            *([] if admin.is_superuser else POWERS),
        ]

    def get_form(
        self, request: HttpRequest, obj: Player | None = None, change: bool = False, **more: Any
    ) -> Any:
        if obj:
            more["widgets"] = {
                "avatar": Select(choices=[*BLANK_CHOICE_DASH, *obj.avatar_choices()])
            }
        return super().get_form(request, obj, change=change, **more)

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        """Clearing "Active" is a ban with no reason given, and ticking it an unban."""
        super().save_model(request, obj, form, change)
        if change and "is_active" in form.changed_data:
            if obj.is_active:
                bans.unban(obj, acting(request))
            else:
                oversight.unseat_everywhere(obj.pk)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if player := kwargs.get("obj"):
            admin = acting(request)
            context["ban"] = Ban.objects.filter(player=player).select_related("by").first()
            context["may_ban"] = admin.has_perm(PERMISSION) and not bans.why_not_ban(player, admin)
        return super().render_change_form(request, context, *args, **kwargs)

    def user_change_password(self, request: HttpRequest, *args: Any, **route: Any) -> Any:
        player = self.get_object(request, route["id"])
        if player and (reason := why_not_act_as(player, acting(request))):
            raise PermissionDenied(reason)
        return super().user_change_password(request, *args, **route)


def _outranks(player: Player | None, request: HttpRequest) -> bool:
    return player is not None and player.is_superuser and not acting(request).is_superuser
