"""An account's email address, and resetting a password with it."""

from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.contrib.auth.views import PasswordResetConfirmView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache

from game.engines.core import Refused
from game.limits import rates
from game.services.errors import explain

from .. import mail
from ..accounts import account_required, player_of, visitor_of
from ..forms.mail import AddressForm, ForgottenForm, NewPasswordForm
from ..models import Player
from .guards import form_page


@form_page
@never_cache
@account_required
def change_address(request: HttpRequest, player: Player) -> HttpResponse:
    form = AddressForm(request, player, initial={"email_address": player.email})
    if form.is_valid():
        try:
            mail.change_address(request, player, form.cleaned_data["email_address"])
        except Refused as refusal:
            form.add_error(None, explain(refusal))
        else:
            messages.success(request, _state_of_address(player))
            return redirect("profile")
    return render(request, "account/email.html", {"form": form})


@form_page
@never_cache
def confirm_address(request: HttpRequest, token: str) -> HttpResponse:
    """It takes a tap, so that a mail scanner that follows the link confirms nothing."""
    player = mail.player_to_confirm(token)
    if player is None:
        return _dead_link(request, "change_email")
    if request.method != "POST":
        return render(request, "account/email_confirm.html", {"player": player})
    visitor_of(request).take(rates.ACCOUNT_CHANGES)
    player.confirmed_email = player.email
    player.save(update_fields=["confirmed_email"])
    messages.success(request, _state_of_address(player))
    return redirect("profile" if player_of(request) == player else "home")


@form_page
@never_cache
def ask_for_reset(request: HttpRequest) -> HttpResponse:
    form = ForgottenForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            mail.send_reset(request, form.cleaned_data["email_address"])
        except Refused as refusal:
            form.add_error(None, explain(refusal))
        else:
            return render(request, "account/password_reset_sent.html")
    return render(request, "account/password_reset.html", {"form": form})


class ResetView(PasswordResetConfirmView):
    form_class = NewPasswordForm
    template_name = "account/password_reset_link.html"
    success_url = reverse_lazy("account_login")

    def get_user(self, uidb64: str) -> Player | None:
        player = super().get_user(uidb64)
        return player if isinstance(player, Player) and player.is_active else None

    def render_to_response(self, context: dict[str, Any], **options: Any) -> HttpResponse:
        if not self.validlink:
            return _dead_link(self.request, "account_reset_password")
        return super().render_to_response(context | {"player": self.user}, **options)

    def form_valid(self, form: Any) -> HttpResponse:
        visitor_of(self.request).take(rates.ACCOUNT_CHANGES)
        messages.success(self.request, gettext("Your new password is set. Log in with it."))
        return super().form_valid(form)


def _state_of_address(player: Player) -> str:
    if player.has_confirmed_email:
        return gettext("Your email address is confirmed.")
    if player.email:
        return gettext("We sent you a mail. Open its link to confirm your address.")
    return gettext("Your account has no email address now.")


def _dead_link(request: HttpRequest, again: str) -> HttpResponse:
    return render(request, "account/dead_link.html", {"again": again}, status=HTTPStatus.GONE)
