"""How a visitor becomes a guest, and a guest an account."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.contrib.auth import login
from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext_lazy as _

from game.limits import rates
from game.services.names import NAME_LENGTH

from .limits import Visitor
from .models import Player


def player_of(request: HttpRequest) -> Player | None:
    """The guest or account whose session this is."""
    return request.user if isinstance(request.user, Player) else None


def visitor_of(request: HttpRequest) -> Visitor:
    """Whose rate limits a page's request counts against."""
    return Visitor(request, request.user.pk)


def new_guest(request: HttpRequest, name: str) -> Player:
    """A new guest, or Refused. Every guest that a request makes is made here."""
    Visitor(request).take(rates.GUESTS)
    return Player.objects.create_guest(name)


def welcome_guest(request: HttpRequest, name: str) -> Player:
    """A new guest, whom this browser remembers."""
    guest = new_guest(request, name)
    login(request, guest, backend="allauth.account.auth_backends.AuthenticationBackend")
    return guest


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": _("Wrong username or password.")
    }

    def new_user(self, request: HttpRequest) -> Player:
        """A guest signs up on the same row, so seats, results and tokens all stay."""
        visitor = player_of(request)
        return Player.objects.get(pk=visitor.pk) if visitor and visitor.is_guest else Player()

    def save_user(self, request: HttpRequest, user: Player, form: Any, commit: bool = True) -> Any:
        user.is_guest = False
        user.display_name = user.display_name or form.cleaned_data["username"][:NAME_LENGTH]
        return super().save_user(request, user, form, commit)

    def is_safe_url(self, url: str) -> bool:
        """allauth trusts all of ALLOWED_HOSTS, which here is any IP address or .local name."""
        return url_has_allowed_host_and_scheme(url, self.request.get_host())

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("profile")
