"""The forms that take a password: rate-limited, and with short hints in place of allauth's."""

from typing import Any

from allauth.account import forms as allauth
from allauth.core import context
from django import forms
from django.contrib.admin.forms import AdminAuthenticationForm
from django.utils.translation import gettext_lazy as _

from game.limits import rates

from ..limits import Visitor, password_attempt
from .fields import refusal_as_form_error

PASSWORD_HINT = _("At least 8 characters, and not a common one.")


class Plain(forms.Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            field.widget.attrs.pop("placeholder", None)
            field.widget.attrs["autocapitalize"] = "none"
            field.help_text = PASSWORD_HINT if name == "password1" else ""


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
            return super().clean()


class SignupForm(Plain, allauth.SignupForm):  # type: ignore[misc]
    def clean(self) -> Any:
        cleaned = super().clean()
        if not self.errors:
            with refusal_as_form_error():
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
