"""Fields and helpers that the pages and the API share."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext, gettext_noop

from game.engines.catalog import CATALOG
from game.engines.core import Game, Refused
from game.services.errors import explain

BOT_LABELS = {
    "random": gettext_noop("Easy"),
    "normal": gettext_noop("Normal"),
    "strong": gettext_noop("Strong"),
}


@contextmanager
def refusal_as_form_error() -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        raise ValidationError(explain(refusal), code=refusal.code) from refusal


def game_choices() -> list[tuple[str, str]]:
    return [(slug, gettext(game.name)) for slug, game in CATALOG.items()]


def bot_choices(game: Game[Any]) -> list[tuple[str, str]]:
    return [(level, gettext(BOT_LABELS.get(level, level))) for level in game.bots]


class SwitchInput(forms.CheckboxInput):
    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> bool:
        # Django reads anything but "false" as on, even the 0 of ?free_seats=0.
        return data.get(name, "").lower() not in ("", "0", "false", "no", "off")


class Switch(forms.BooleanField):
    """A checkbox that is drawn, and announced, as an on/off switch."""

    def __init__(self, **kwargs: Any) -> None:
        widget = SwitchInput({"role": "switch", "class": "switch"})
        super().__init__(required=False, widget=widget, **kwargs)
