"""Making a personal API token."""

from typing import Any

from django import forms
from django.db import transaction
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.services.names import NAME_LENGTH, clean_name

from ..models import ApiToken, Player
from .fields import refusal_as_form_error

MOST_TOKENS = 10


class TokenForm(forms.Form):
    name = forms.CharField(
        label=_("Name of a new token"),
        help_text=_("Only you see it. Name it after the program that will use it."),
        error_messages={"required": _("Type a name, so that you can tell your tokens apart.")},
        widget=forms.TextInput({"maxlength": NAME_LENGTH, "autocomplete": "off"}),
    )

    def __init__(self, owner: Player, data: QueryDict | None = None) -> None:
        super().__init__(data)
        self.owner = owner

    def clean_name(self) -> str:
        with refusal_as_form_error():
            name = clean_name(self.cleaned_data["name"])
        # This also keeps a reload of the page that shows a new token from making another.
        if self.owner.tokens.filter(name=name).exists():
            raise forms.ValidationError(gettext("You already have a token with that name."))
        return name

    def clean(self) -> dict[str, Any]:
        if self.owner.tokens.count() >= MOST_TOKENS:
            message = gettext("You can have up to %(most)s tokens. Revoke one to make another.")
            raise forms.ValidationError(message, params={"most": MOST_TOKENS})
        return self.cleaned_data

    def issue(self) -> str | None:
        """The new token's secret, or None if the form has errors."""
        with transaction.atomic():
            # Requests that come together take turns, or each would find room for one more.
            Player.objects.select_for_update().get(pk=self.owner.pk)
            if not self.is_valid():
                return None
            return ApiToken.objects.issue(self.owner, self.cleaned_data["name"])
