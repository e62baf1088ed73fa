"""The forms that take a password: rate-limited, and with short hints in place of allauth's."""

from typing import Any

from allauth.account import forms as allauth
from allauth.core import context
from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.admin.forms import AdminAuthenticationForm
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.engines.core import Refused
from game.limits import rates
from game.services.names import fitted_name

from .. import bans, mail
from ..accounts import log_in, visitor_of
from ..limits import Visitor, password_attempt
from ..models import Player
from .fields import refusal_as_form_error

PASSWORD_HINT = _("At least 8 characters, and not a common one.")


class Plain(forms.Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            field.widget.attrs.pop("placeholder", None)
            field.widget.attrs["autocapitalize"] = "none"
            field.help_text = PASSWORD_HINT if name.endswith("password1") else ""


class AddressField(forms.EmailField):
    def __init__(self, *, required: bool = True) -> None:
        widget = forms.EmailInput({"autocomplete": "email"})
        super().__init__(label=_("Email address"), max_length=254, required=required, widget=widget)

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").lower()


class LoginForm(Plain, allauth.LoginForm):  # type: ignore[misc]
    def clean(self) -> Any:
        if self.errors:
            return self.cleaned_data
        with refusal_as_form_error(), password_attempt(self.request, self.cleaned_data["login"]):
            return super().clean()


class AdminLoginForm(AdminAuthenticationForm):
    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        username = self.cleaned_data["username"]
        with refusal_as_form_error(), password_attempt(context.request, username):
            cleaned = super().clean()
        # The admin's view logs in without asking us, which would leave a guest's seats behind.
        log_in(context.request, self.get_user())
        return cleaned


class SignupForm(Plain, allauth.SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if settings.MAIL:
            # allauth would store a field named "email" in tables of its own.
            field = self.fields["email_address"] = AddressField(required=False)
            field.label = _("Email address (optional)")
            field.help_text = _("Only for resetting a forgotten password.")

    def save(self, request: HttpRequest) -> Player:
        """The account is made even if its mail can't be sent."""
        player: Player = super().save(request)
        if address := self.cleaned_data.get("email_address"):
            try:
                mail.change_address(request, player, address)
            except Refused:
                text = gettext("We couldn't mail you just now. Add your address on your profile.")
            else:
                text = gettext("We sent you a mail. Open its link to confirm your address.")
            messages.info(request, text)
        return player

    def clean(self) -> Any:
        cleaned = super().clean()
        if not self.errors:
            with refusal_as_form_error():
                bans.require_unbanned(context.request)
                Visitor(context.request).take(rates.SIGNUPS)
        return cleaned


class ChangePasswordForm(Plain, allauth.ChangePasswordForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["oldpassword"].label = _("Current password")
        self.fields["password1"].label = _("New password")
        self.fields["password2"].label = _("New password (again)")

    def clean_oldpassword(self) -> Any:
        with refusal_as_form_error(), password_attempt(context.request, self.user.username):
            return super().clean_oldpassword()


class SetPasswordForm(Plain, allauth.SetPasswordForm):  # type: ignore[misc]
    def clean(self) -> Any:
        with refusal_as_form_error():
            visitor_of(context.request).take(rates.ACCOUNT_CHANGES)
        return super().clean()


class OwnerForm(Plain):
    """For a change that matters: it asks for the player's password, if they have one."""

    password = forms.CharField(
        label=_("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, request: HttpRequest, player: Player, **kwargs: Any) -> None:
        super().__init__(request.POST if request.method == "POST" else None, **kwargs)
        self.request, self.player = request, player
        if not player.has_usable_password():
            del self.fields["password"]

    def clean_password(self) -> None:
        with refusal_as_form_error(), password_attempt(self.request, self.player.username):
            if not self.player.check_password(self.cleaned_data["password"]):
                raise ValidationError(gettext("That is not your password."))

    def clean(self) -> dict[str, Any]:
        with refusal_as_form_error():
            visitor_of(self.request).take(rates.ACCOUNT_CHANGES)
        return self.cleaned_data


class DeleteForm(OwnerForm):
    """Someone with no password types their name instead."""

    def __init__(self, request: HttpRequest, player: Player) -> None:
        super().__init__(request, player)
        if "password" not in self.fields:
            self.fields["name"] = forms.CharField(
                label=gettext("Type your name, %(name)s, to confirm") % {"name": player},
                widget=forms.TextInput({"autocomplete": "off", "spellcheck": "false"}),
            )

    def clean_name(self) -> None:
        typed, own = map(fitted_name, (self.cleaned_data["name"], self.player.get_short_name()))
        if typed.casefold() != own.casefold():
            raise ValidationError(gettext("That is not your name here."))
