"""The forms that take an email address, and the one that a reset link opens."""

from typing import Any

from django.contrib.auth import forms as auth
from django.utils.translation import gettext_lazy as _

from .accounts import AddressField, OwnerForm, Plain


class AddressForm(OwnerForm):
    """The address can reset the password, so an open browser alone must not change it."""

    email_address = AddressField(required=False)
    field_order = ["email_address", "password"]


class ForgottenForm(Plain):
    email_address = AddressField()


class NewPasswordForm(Plain, auth.SetPasswordForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["new_password1"].label = _("New password")
        self.fields["new_password2"].label = _("New password (again)")
