"""Shutting a player out of the site, and telling them why."""

from http import HTTPStatus

from django.contrib.auth import SESSION_KEY
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from game.engines.core import gettext_noop as _
from game.services import oversight
from game.services.errors import NotAllowed, explain

from .models import Ban, Player


class Banned(NotAllowed, PermissionDenied):
    """A form or the API may report it as a refusal. Anywhere else it becomes the 403 page."""

    def __init__(self, reason: str) -> None:
        super().__init__(_("You are banned from this site: %(reason)s"), reason=reason)

    def __str__(self) -> str:
        return explain(self)


def why_not_ban(player: Player, admin: Player) -> NotAllowed | None:
    if player == admin:
        return NotAllowed(_("You can't ban yourself."))
    if player.is_superuser and not admin.is_superuser:
        return NotAllowed(_("Only a superuser can ban or unban a superuser."))
    return None


def ban(player: Player, reason: str, admin: Player) -> None:
    """Sessions and tokens stop but are kept, since a guest has no other way back after an unban."""
    if refusal := why_not_ban(player, admin):
        raise refusal
    with transaction.atomic():
        Ban.objects.update_or_create(player=player, defaults={"reason": reason, "by": admin})
        player.is_active = False
        player.save(update_fields=["is_active"])
    oversight.unseat_everywhere(player.pk)


def unban(player: Player, admin: Player) -> None:
    if refusal := why_not_ban(player, admin):
        raise refusal
    with transaction.atomic():
        Ban.objects.filter(player=player).delete()
        player.is_active = True
        player.save(update_fields=["is_active"])


def turn_away(request: HttpRequest, player: Player) -> HttpResponse:
    """The answer to an inactive player who has just proved who they are."""
    if found := Ban.objects.filter(player=player).first():
        context = {"reason": found.reason}
        return render(request, "lobby/banned.html", context, status=HTTPStatus.FORBIDDEN)
    return redirect("account_inactive")


def require_unbanned(request: HttpRequest) -> None:
    """A banned player's browser doesn't get to start again under a new name."""
    player_id = request.session.get(SESSION_KEY)
    if player_id and (found := Ban.objects.filter(player=player_id).first()):
        raise Banned(found.reason)
