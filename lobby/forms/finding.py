"""Finding a room: by its code, or in the public list."""

import unicodedata

from django import forms
from django.core.exceptions import ValidationError
from django.core.paginator import Page, Paginator
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.limits.codes import try_code
from game.models import Room
from game.services.directory import public_rooms

from ..accounts import visitor_of
from .fields import Switch, game_choices, refusal_as_form_error


class JoinForm(forms.Form):
    code = forms.CharField(
        label=_("Room code"),
        error_messages={"required": _("Type the room's six-character code.")},
        widget=forms.TextInput(
            {
                "autocomplete": "off",
                "autocapitalize": "characters",
                "spellcheck": "false",
                "enterkeyhint": "go",
                "placeholder": "ABC234",
            }
        ),
    )

    def __init__(self, request: HttpRequest, *, submitted: bool = False) -> None:
        super().__init__(request.GET if submitted else None)
        self.request = request

    def clean_code(self) -> str:
        """The room's own code, also from a pasted link or from "abc 234"."""
        # An input method may type full-width letters and digits.
        typed = unicodedata.normalize("NFKC", self.cleaned_data["code"])
        typed = typed.partition("?")[0].rstrip("/").rpartition("/")[2]
        with refusal_as_form_error():
            room = try_code(visitor_of(self.request), "".join(filter(str.isalnum, typed)))
        if room is None:
            raise ValidationError(gettext("No open room has that code. Check it with your host."))
        return room.code


def _any_game_choices() -> list[tuple[str, str]]:
    return [("", gettext("All games")), *game_choices()]


class RoomFilterForm(forms.Form):
    game = forms.ChoiceField(label=_("Game"), choices=_any_game_choices, required=False)
    free_seats = Switch(label=_("Free seats"))
    page = forms.IntegerField(min_value=1, required=False)

    def choice(self) -> tuple[str | None, bool, int]:
        """The game, whether a seat must be free, and the page. Bad filters are skipped."""
        self.is_valid()
        asked = self.cleaned_data
        return asked.get("game") or None, asked["free_seats"], asked.get("page") or 1

    def rooms(self, per_page: int) -> "Page[Room]":
        """The page asked for, or the last if rooms have closed since."""
        game, free_seats, page = self.choice()
        return Paginator(public_rooms(game, free_seats), per_page).get_page(page)
