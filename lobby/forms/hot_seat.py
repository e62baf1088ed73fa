"""Who sits where in a game on one device."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

from django import forms
from django.utils.translation import gettext

from game.avatars import BOT_AVATAR, generated_avatar
from game.engines.core import Game
from game.services.hot_seat import Sitter, require_a_person
from game.services.names import NAME_LENGTH
from game.services.rooms import check_capacity
from game.services.seats import DEFAULT_LEVEL

from .fields import bot_choices, refusal_as_form_error
from .names import NameField

TEAM_LETTERS = "ABCDEFGH"


class Row(NamedTuple):
    """A seat as the form draws it. `team` is a letter, or empty."""

    field: forms.BoundField
    avatar: str
    team: str


def default_name(place: int) -> str:
    return gettext("Player %(number)s") % {"number": place + 1}


class SeatsForm(forms.Form):
    """A field for each seat: `name-N` for a person, or `level-N` for a bot.

    `focus` names the control that the last edit leaves the focus on.
    """

    def __init__(self, game: Game[Any], sitters: Sequence[Sitter], focus: str = "") -> None:
        keys = [f"{'level' if one.level else 'name'}-{at}" for at, one in enumerate(sitters)]
        typed = [sitter.level or sitter.name for sitter in sitters]
        super().__init__(dict(zip(keys, typed, strict=True)), use_required_attribute=False)
        self.game, self.typed, self.focus = game, list(sitters), focus
        for place, (key, sitter) in enumerate(zip(keys, sitters, strict=True)):
            field = _level_field(game, place) if sitter.level else _name_field(place)
            field.widget.attrs["autofocus"] = focus == f"field-{place}"
            self.fields[key] = field

    @classmethod
    def sent(cls, game: Game[Any], data: Mapping[str, Any]) -> Self:
        """The seats as they were sent, after the edit that was asked for with them, if any."""
        sitters = [
            Sitter(data.get(f"name-{place}", ""), data.get(f"level-{place}", ""))
            for place in range(game.max_seats)
            if f"name-{place}" in data or f"level-{place}" in data
        ]
        focus = _edit(game, sitters, data.get("edit", ""))
        return cls(game, sitters, focus)

    def clean(self) -> dict[str, Any]:
        with refusal_as_form_error():
            check_capacity(self.game, len(self.typed))
            require_a_person(self.typed)
        return self.cleaned_data

    def sitters(self) -> list[Sitter]:
        """What this valid form asks for."""
        return [
            Sitter(level=one.level)
            if one.level
            else Sitter(self.cleaned_data[f"name-{place}"] or default_name(place))
            for place, one in enumerate(self.typed)
        ]

    def first_name(self) -> str:
        typed = (value for key, value in self.cleaned_data.items() if key.startswith("name-"))
        return next(filter(None, typed), default_name(0))

    def rows(self, teams: Sequence[Sequence[int]]) -> list[Row]:
        letters = {seat: TEAM_LETTERS[team] for team, seats in enumerate(teams) for seat in seats}
        return [
            Row(
                field,
                avatar=BOT_AVATAR if sitter.level else generated_avatar(place),
                team=letters.get(place, ""),
            )
            for place, (field, sitter) in enumerate(zip(self, self.typed, strict=True))
        ]

    def is_full(self) -> bool:
        return len(self.typed) >= self.game.max_seats

    def can_shrink(self) -> bool:
        return len(self.typed) > self.game.min_seats


def _edit(game: Game[Any], sitters: list[Sitter], edit: str) -> str:
    """Carry out a button such as `add-bot` or `move-3`, and name the control to focus next."""
    verb, _dash, what = edit.partition("-")
    place = {str(place): place for place in range(len(sitters))}.get(what)
    if verb == "add" and len(sitters) < game.max_seats:
        sitters.append(Sitter(level=DEFAULT_LEVEL if what == "bot" else ""))
        is_full = len(sitters) == game.max_seats
        return "add-bot" if what == "bot" and not is_full else f"field-{len(sitters) - 1}"
    if verb == "remove" and place is not None and len(sitters) > game.min_seats:
        del sitters[place]
        return "add-person"
    if verb == "move" and place is not None:
        # The first seat has no way up, so its button moves it down.
        to = place - 1 if place else 1
        sitters.insert(to, sitters.pop(place))
        return f"move-{to}"
    return ""


def _name_field(place: int) -> forms.Field:
    field = NameField()
    field.required = False
    field.label = gettext("Name in seat %(number)s") % {"number": place + 1}
    field.widget.attrs = {
        "maxlength": NAME_LENGTH,
        "autocomplete": "off",
        "autocapitalize": "words",
        "spellcheck": "false",
        "placeholder": default_name(place),
    }
    return field


def _level_field(game: Game[Any], place: int) -> forms.Field:
    return forms.ChoiceField(
        label=gettext("Bot in seat %(number)s") % {"number": place + 1},
        choices=[
            (level, gettext("%(level)s bot") % {"level": label})
            for level, label in bot_choices(game)
        ],
    )
