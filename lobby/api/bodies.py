"""The JSON bodies that the API takes, as forms."""

from typing import Any, ClassVar

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.engines.catalog import CATALOG
from game.services.rooms import LONGEST_TURN_SECONDS, RoomSettings, settle

from ..forms.fields import refusal_as_form_error
from ..forms.names import NameForm

TYPE_ERRORS = {
    str: _("This must be a string."),
    int: _("This must be a whole number."),
    bool: _("This must be true or false."),
    dict: _("This must be an object."),
}


class JsonForm(forms.Form):
    """Checks JSON types first: a form alone would take ["x"] for a name, and "no" for true."""

    types: ClassVar[dict[str, type]]

    def __init__(self, body: dict[str, Any]) -> None:
        given = {name: body[name] for name in self.types if body.get(name) is not None}
        self.mistyped = [name for name in given if type(given[name]) is not self.types[name]]
        super().__init__({name: given[name] for name in given if name not in self.mistyped})

    def clean(self) -> dict[str, Any]:
        for name in self.mistyped:
            self.errors.pop(name, None)
            self.add_error(name, TYPE_ERRORS[self.types[name]])
        return self.cleaned_data


class GuestBody(JsonForm, NameForm):
    types: ClassVar = {"name": str}


class QuickPlayBody(JsonForm):
    types: ClassVar = {"game": str}

    game = forms.CharField()


class RoomBody(JsonForm):
    types: ClassVar = {
        "game": str,
        "rules": dict,
        "public": bool,
        "turn_seconds": int,
        "seats": int,
        "watchers": bool,
        "teaching": bool,
    }

    game = forms.CharField()
    rules = forms.Field(required=False)
    public = forms.NullBooleanField()
    turn_seconds = forms.IntegerField(min_value=0, max_value=LONGEST_TURN_SECONDS, required=False)
    seats = forms.IntegerField(required=False)
    watchers = forms.NullBooleanField()
    teaching = forms.NullBooleanField()

    def clean_game(self) -> str:
        slug: str = self.cleaned_data["game"].lower()
        if slug not in CATALOG:
            message = gettext("There is no such game. The games are %(games)s.")
            raise forms.ValidationError(message, params={"games": ", ".join(CATALOG)})
        return slug

    def clean_rules(self) -> dict[str, Any]:
        """As given, since it matters whether they name the number of seats."""
        rules: dict[str, Any] = self.cleaned_data["rules"] or {}
        if game := CATALOG.get(self.cleaned_data.get("game", "")):
            with refusal_as_form_error():
                settle(game, rules, None)
        return rules

    def clean_seats(self) -> int | None:
        game = CATALOG.get(self.cleaned_data.get("game", ""))
        seats: int | None = self.cleaned_data["seats"]
        if game and seats is not None:
            with refusal_as_form_error():
                settle(game, self.cleaned_data.get("rules", {}), seats)
        return seats


def room_settings(cleaned: dict[str, Any]) -> RoomSettings:
    """What a valid `RoomBody` asks for. Whatever it leaves out has its default."""
    return RoomSettings(**{name: value for name, value in cleaned.items() if value is not None})
