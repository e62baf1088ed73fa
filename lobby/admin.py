"""Players and their API tokens in the admin."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from .models import ApiToken, Player


@admin.register(Player)
class PlayerAdmin(UserAdmin):  # type: ignore[type-arg]
    list_display = ("display_name", "username", "is_guest", "is_active", "date_joined")
    list_display_links = ("display_name", "username")
    list_filter = ("is_guest", "is_active", "is_staff")
    search_fields = ("display_name", "username")
    ordering = ("-date_joined",)
    fieldsets = (
        (None, {"fields": ("display_name", "avatar", "username", "password", "is_guest")}),
        (
            _("Permissions"),
            {"fields": ("is_active", "is_staff", "is_superuser", "groups", "user_permissions")},
        ),
        (_("Important dates"), {"fields": ("last_login", "date_joined")}),
    )

    def get_readonly_fields(self, request: HttpRequest, obj: Player | None = None) -> list[str]:
        # A guest's username is one that the form would refuse.
        return ["is_guest", *(["username"] if obj and obj.is_guest else [])]


@admin.register(ApiToken)
class ApiTokenAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Add a token to let a program play as someone; delete it to take that back."""

    list_display = ("__str__", "player", "created_at")
    list_select_related = ("player",)
    search_fields = ("player__display_name", "player__username")
    autocomplete_fields = ("player",)

    def has_change_permission(self, request: HttpRequest, obj: ApiToken | None = None) -> bool:
        return False

    def has_add_permission(self, request: HttpRequest) -> bool:
        # A token acts as its player, so making one is as strong as setting their password.
        return super().has_add_permission(request) and request.user.has_perm("lobby.change_player")

    def save_model(self, request: HttpRequest, obj: ApiToken, form: Any, change: bool) -> None:
        secret = obj.save_with_new_secret()
        message = gettext("Copy this token now, since it is not shown again: %(secret)s")
        self.message_user(request, message % {"secret": secret})
