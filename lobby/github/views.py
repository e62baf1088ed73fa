"""The way to GitHub and back."""

from allauth.account.utils import get_next_redirect_url
from allauth.socialaccount.adapter import get_adapter
from allauth.socialaccount.providers.base import AuthProcess
from allauth.socialaccount.providers.oauth2.views import OAuth2CallbackView
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST

from game.limits import rates

from ..accounts import account_required, player_of, visitor_of
from ..models import Player
from . import site
from .provider import Endpoints, Provider

_complete = OAuth2CallbackView.adapter_view(Endpoints)


@require_POST
def start(request: HttpRequest) -> HttpResponse:
    visitor_of(request).take(rates.LOGINS)
    player = player_of(request)
    connects = "connect" in request.POST and player is not None and not player.is_guest
    process = AuthProcess.CONNECT if connects else AuthProcess.LOGIN
    provider = get_adapter().get_provider(request, Provider.id)
    response: HttpResponse = provider.redirect(request, process, get_next_redirect_url(request))
    return response


@require_GET
@never_cache
def callback(request: HttpRequest) -> HttpResponse:
    response: HttpResponse = _complete(request)
    return response


@require_POST
@account_required
def disconnect(request: HttpRequest, player: Player) -> HttpResponse:
    visitor_of(request).take(rates.ACCOUNT_CHANGES)
    if not player.has_usable_password():
        messages.error(request, gettext("Set a password first, or you could not log in again."))
        return redirect("account_change_password")
    with transaction.atomic():
        site.identities_of(player).delete()
        player.drop_photo()
    messages.success(request, gettext("GitHub is disconnected."))
    return redirect("profile")
