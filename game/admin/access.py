"""What nobody may do in the admin, superusers included."""

from typing import ClassVar

from django.http import HttpRequest


class ReadOnly:
    def has_add_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False


class Part(ReadOnly):
    """Goes only with the `whole` that it belongs to."""

    whole: ClassVar[str] = "game.Room"

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        # Deleting a room asks each part's admin too, from the room's own pages.
        app, model = self.whole.lower().split(".")
        page = (request.resolver_match and request.resolver_match.url_name) or ""
        return page.startswith(f"{app}_{model}_") and request.user.has_perm(f"{app}.delete_{model}")
