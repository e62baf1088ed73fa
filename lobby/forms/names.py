"""A player's display name."""

from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from game.limits import rates
from game.services.names import NAME_LENGTH, clean_name

from ..accounts import player_of, visitor_of, welcome_guest
from ..models import Player
from .fields import refusal_as_form_error


class NameField(forms.CharField):
    default_error_messages = {"required": _("Type a name, so the others know who you are.")}

    def __init__(self) -> None:
        attrs = {
            "maxlength": NAME_LENGTH,
            "autocomplete": "nickname",
            "spellcheck": "false",
            "placeholder": _("What shall we call you?"),
        }
        super().__init__(label=_("Your name"), widget=forms.TextInput(attrs))

    def to_python(self, value: Any) -> str:
        typed = super().to_python(value)
        with refusal_as_form_error():
            return clean_name(typed) if typed else ""


class NameForm(forms.Form):
    name = NameField()


class VisitorForm(NameForm):
    """Asks a stranger for a name, and someone we know for nothing."""

    def __init__(self, request: HttpRequest, *, submitted: bool = False, **kwargs: Any) -> None:
        super().__init__(request.POST if submitted else None, **kwargs)
        self.request = request
        if player_of(request):
            del self.fields["name"]

    def clean(self) -> dict[str, Any]:
        if "name" in self.cleaned_data:
            with refusal_as_form_error():
                visitor_of(self.request).check(rates.GUESTS)
        return self.cleaned_data

    def host(self) -> Player:
        """As `player`, for opening a room. If that is Refused, no guest is made."""
        visitor_of(self.request).take(rates.ROOMS)
        return self.player()

    def player(self) -> Player:
        """Who sent this valid form. A stranger becomes a guest."""
        return player_of(self.request) or welcome_guest(self.request, self.cleaned_data["name"])
