"""Whose account someone gets who comes back from GitHub.

Only GitHub's number for a person finds an account. A matching name or email address never does.
"""

from http import HTTPStatus
from typing import Any

from allauth.account.utils import perform_login
from allauth.socialaccount.models import SocialAccount, SocialLogin
from allauth.socialaccount.providers.base import AuthProcess
from allauth.utils import generate_unique_username
from django.contrib import messages
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext

from game.limits import rates
from game.services.errors import NotAllowed, explain
from game.services.names import fitted_name

from .. import bans
from ..accounts import player_of, player_to_sign_up
from ..limits import Visitor
from ..models import Player
from . import portraits, site


def receive(request: HttpRequest, login: SocialLogin) -> HttpResponse:
    try:
        if login.state.get("process") == AuthProcess.CONNECT:
            return _connect(request, login)
        return _log_in(request, login)
    except NotAllowed as refusal:
        context = {"exception": explain(refusal)}
        return render(request, "403.html", context, status=HTTPStatus.FORBIDDEN)
    except IntegrityError:  # Another request took the identity or the username just now.
        return setback(request, "failed", login.state)


def setback(request: HttpRequest, problem: str, state: dict[str, Any]) -> HttpResponse:
    """`problem` is cancelled, failed or taken. Whoever was logged in still is."""
    statuses = {"failed": HTTPStatus.BAD_REQUEST, "taken": HTTPStatus.CONFLICT}
    context = {"problem": problem, "next": state.get("next", "")}
    return render(request, "account/github_setback.html", context, status=statuses.get(problem))


def _log_in(request: HttpRequest, login: SocialLogin) -> HttpResponse:
    player = login.user if login.is_existing else _sign_up(request, login.account)
    if player.is_active:
        portraits.fetch_once(player, login.account.extra_data["avatar_url"])
    response: HttpResponse = perform_login(request, player, redirect_url=login.state.get("next"))
    return response


def _sign_up(request: HttpRequest, identity: SocialAccount) -> Player:
    bans.require_unbanned(request)
    Visitor(request).take(rates.SIGNUPS)
    player, profile = player_to_sign_up(request), identity.extra_data
    player.username = generate_unique_username([profile["login"], "player"])
    player.display_name = player.display_name or profile["name"] or fitted_name(player.username)
    player.is_guest = False
    # A new hash ends the guest's session, so that logging in starts one under a new key.
    player.set_unusable_password()
    with transaction.atomic():
        player.save()
        identity.user = player
        identity.save()
    return player


def _connect(request: HttpRequest, login: SocialLogin) -> HttpResponse:
    player = player_of(request)
    if player is None or player.is_guest:
        return setback(request, "failed", login.state)
    if login.is_existing and login.user != player:
        return setback(request, "taken", login.state)
    if not login.is_existing:
        with transaction.atomic():
            site.identities_of(player).delete()
            login.account.user = player
            login.account.save()
    portraits.fetch_once(player, login.account.extra_data["avatar_url"])
    messages.success(request, gettext("GitHub is connected. You can log in with it from now on."))
    return redirect("profile")
