"""Downloading one's data, and deleting it."""

from django.contrib import messages
from django.contrib.auth import logout
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.limits import rates
from game.services import erasure

from .. import personal_data
from ..accounts import player_required, visitor_of
from ..forms.accounts import DeleteForm
from ..models import Player
from .guards import form_page


@require_safe
@never_cache
@player_required
def download(request: HttpRequest, player: Player) -> HttpResponse:
    visitor_of(request).take(rates.ACCOUNT_CHANGES)
    return JsonResponse(
        personal_data.collect(player),
        json_dumps_params={"ensure_ascii": False, "indent": 2},
        headers={"Content-Disposition": 'attachment; filename="my-data.json"'},
    )


@form_page
@never_cache
@player_required
def delete(request: HttpRequest, player: Player) -> HttpResponse:
    form = DeleteForm(request, player)
    if not form.is_valid():
        return render(request, "account/delete.html", {"form": form})
    # Deleting does both by signal, but in one transaction, which on SQLite holds up every table.
    player.drop_photo()
    erasure.erase(player.pk, player.get_short_name())
    player.delete()
    logout(request)
    messages.success(request, gettext("Your account is deleted. Thanks for playing."))
    return redirect("home")
