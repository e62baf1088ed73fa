"""A form field for each of a game's options, and its presets."""

import json
from typing import Any

from django import forms
from django.utils.translation import gettext

from game.engines.core import Option, Rules, Ruleset, Value, complete_rules, preset_of

from .fields import refusal_as_form_error
from .rule_fields import field_for
from .seating import SeatNote, option_at_fault
from .sharing import link_to

FEW_OPTIONS = 4


class RulesForm(forms.Form):
    """House rules, starting from `rules`, for a table of just `seats` or else of up to `most`.

    A room that exists also says how many are `seated`.

    In a browser a script copies the chosen preset into the fields, and notes that in
    `shown_preset`. Without it, the server lays the fields that were changed over the preset.
    """

    prefix = "rules"

    def __init__(
        self,
        game: Ruleset,
        rules: Rules,
        data: Any = None,
        *,
        seats: int | None = None,
        most: int | None = None,
        seated: int | None = None,
    ) -> None:
        self.game, self.seats, self.most, self.seated = game, seats, most, seated
        self.presets = {
            key: complete_rules(game.options, preset.rules) for key, preset in game.presets.items()
        }
        self.before = complete_rules(game.options, rules)
        shown = preset_of(game, self.before) or ""
        super().__init__(data, initial={**self.before, "preset": shown, "shown_preset": shown})
        self.fields["preset"] = forms.ChoiceField(
            choices=[(key, key) for key in self.presets], required=False
        )
        self.fields["shown_preset"] = forms.CharField(widget=forms.HiddenInput, required=False)
        self.fields.update({option.key: field_for(option) for option in game.options})

    def clean(self) -> dict[str, Any]:
        for option in self.game.options:
            if option.key not in self.errors:
                self._clean_option(option)
        if not self.errors and (note := self._note_on(self.rules())).blocks:
            self.add_error(option_at_fault(self.game, self.rules()), note.text)
        return self.cleaned_data

    def seat_note(self) -> SeatNote:
        """How many can play by the rules in the form. Nothing while one of them is wrong."""
        return self._note_on(self.rules_shown()) if self._is_readable() else SeatNote()

    def rules_shown(self) -> Rules:
        """They need not suit the seats yet. While one is wrong, the rules from before stand in."""
        return self.rules() if self.is_bound and self._is_readable() else self.before

    def _is_readable(self) -> bool:
        return not any(key in self.fields for key in self.errors)

    def _note_on(self, rules: Rules) -> SeatNote:
        return SeatNote.of(self.game, rules, seats=self.seats, most=self.most, seated=self.seated)

    def _clean_option(self, option: Option) -> None:
        given = self.cleaned_data[option.key]
        try:
            with refusal_as_form_error():
                value = self.before[option.key] if given in (None, "") else option.clean(given)
        except forms.ValidationError as error:
            self.add_error(option.key, error)
        else:
            self.cleaned_data[option.key] = value

    def rules(self) -> dict[str, Value]:
        """A value for every option, once the form is valid."""
        chosen = {key: self.cleaned_data[key] for key in self.before}
        preset = self.cleaned_data["preset"]
        if preset in ("", self.cleaned_data["shown_preset"]):
            return chosen
        changed = {key: value for key, value in chosen.items() if value != self.before[key]}
        return self.presets[preset] | changed

    def preset_cards(self) -> list[dict[str, Any]]:
        return [
            {
                "key": key,
                "label": gettext(preset.label),
                "help": gettext(preset.help),
                "rules": json.dumps(self.presets[key]),
                "checked": key == self["preset"].value(),
            }
            for key, preset in self.game.presets.items()
        ]

    def option_fields(self) -> list[tuple[forms.BoundField, list[forms.BoundField]]]:
        """Each field with those that need it. Switches, which most people come for, are first."""
        options = sorted(self.game.options, key=lambda option: option.kind != "switch")
        return [
            (
                self[option.key],
                [self[one.key] for one in self.game.options if one.needs == option.key],
            )
            for option in options
            if not option.needs
        ]

    def official_link(self) -> str:
        return link_to(self.game, {})

    def is_custom(self) -> bool:
        """Whether the single rules need to be in view from the start."""
        is_short = len(self.game.options) <= FEW_OPTIONS
        return is_short or bool(self.errors) or not self["preset"].value()
