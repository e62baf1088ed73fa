"""How a visitor becomes a guest, and a guest an account."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.contrib.auth import login
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext_lazy as _

from game.limits import rates
from game.services import merging
from game.services.names import NAME_LENGTH

from . import bans, companions
from .limits import Visitor
from .models import Player

BACKEND = "allauth.account.auth_backends.AuthenticationBackend"

View = Callable[[HttpRequest], HttpResponse]
OwnView = Callable[[HttpRequest, Player], HttpResponse]


def player_of(request: HttpRequest) -> Player | None:
    """The guest or account whose session this is."""
    return request.user if isinstance(request.user, Player) else None


def visitor_of(request: HttpRequest) -> Visitor:
    """Whose rate limits a page's request counts against."""
    return Visitor(request, request.user.pk)


def new_guest(request: HttpRequest, name: str) -> Player:
    """A new guest, or Refused. Every guest that a request makes is made here."""
    bans.require_unbanned(request)
    Visitor(request).take(rates.GUESTS)
    return Player.objects.create_guest(name)


def welcome_guest(request: HttpRequest, name: str) -> Player:
    """A new guest, whom this browser remembers."""
    guest = new_guest(request, name)
    login(request, guest, backend=BACKEND)
    return guest


def player_to_sign_up(request: HttpRequest) -> Player:
    """A guest signs up on the same row, so seats, results and tokens all stay."""
    visitor = player_of(request)
    return Player.objects.get(pk=visitor.pk) if visitor and visitor.is_guest else Player()


def log_in(request: HttpRequest, account: Player) -> None:
    """Every login comes through here, so that a guest brings all that they have along."""
    visitor = player_of(request)
    was_guest = visitor is not None and visitor.is_guest
    tabs = request.session.get(companions.SESSION_KEY) if was_guest else None
    if visitor and was_guest and visitor != account:
        absorb(visitor, account)
    login(request, account, backend=BACKEND)
    # allauth notes the username there, where it would outlast the account.
    request.session.pop("account_authentication_methods", None)
    if tabs:
        request.session[companions.SESSION_KEY] = tabs


def absorb(guest: Player, account: Player) -> None:
    """The guest's tokens go with the guest: whoever holds one was never given the account."""
    still_a_guest = Player.objects.filter(pk=guest.pk, is_guest=True)
    if still_a_guest.exists():
        merging.merge(guest.pk, account.pk)
        guest.rule_sets.update(owner=account)
        still_a_guest.delete()


def player_required(view: OwnView) -> View:
    """Hand `view` the guest or account whose session this is, or ask a stranger to log in."""

    @wraps(view)
    def find_then_view(request: HttpRequest) -> HttpResponse:
        if player := player_of(request):
            return view(request, player)
        return redirect_to_login(request.path if request.method == "GET" else reverse("profile"))

    return find_then_view


def account_required(view: OwnView) -> View:
    """As `player_required`, but a guest is asked to sign up."""

    @wraps(view)
    def check_then_view(request: HttpRequest, player: Player) -> HttpResponse:
        return redirect("account_signup") if player.is_guest else view(request, player)

    return player_required(check_then_view)


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": _("Wrong username or password.")
    }

    def new_user(self, request: HttpRequest) -> Player:
        return player_to_sign_up(request)

    def save_user(self, request: HttpRequest, user: Player, form: Any, commit: bool = True) -> Any:
        user.is_guest = False
        user.display_name = user.display_name or form.cleaned_data["username"][:NAME_LENGTH]
        return super().save_user(request, user, form, commit)

    def login(self, request: HttpRequest, user: Player) -> None:
        log_in(request, user)

    def respond_user_inactive(self, request: HttpRequest, user: Player) -> HttpResponse:
        return bans.turn_away(request, user)

    def is_safe_url(self, url: str) -> bool:
        """allauth trusts all of ALLOWED_HOSTS, which here is any IP address or .local name."""
        return url_has_allowed_host_and_scheme(url, self.request.get_host())

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("profile")
