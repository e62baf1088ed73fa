"""A form field for each of a game's options, and its presets."""

import json
from typing import Any

from django import forms
from django.utils.translation import gettext

from game.engines.core import Game, Option, Rules, Value, complete_rules, preset_of
from game.services.errors import translate

from .fields import Switch, refusal_as_form_error


class RulesForm(forms.Form):
    """House rules, starting from `rules`.

    In a browser a script copies the chosen preset into the fields, and notes that in
    `shown_preset`. Without it, the server lays the fields that were changed over the preset.
    """

    prefix = "rules"

    def __init__(self, game: Game[Any], rules: Rules, data: Any = None) -> None:
        self.game = game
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
        self.fields.update({option.key: _field_for(option) for option in game.options})

    def clean(self) -> dict[str, Any]:
        for option in self.game.options:
            if option.key not in self.errors:
                self._clean_option(option)
        return self.cleaned_data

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

    def option_fields(self) -> list[forms.BoundField]:
        """Switches first, since they are what most people come to change."""
        options = sorted(self.game.options, key=lambda option: option.kind != "switch")
        return [self[option.key] for option in options]

    def changes(self) -> list[str]:
        return unusual_rules(self.game, self.before)

    def is_custom(self) -> bool:
        """Whether the single rules need to be in view from the start."""
        return bool(self.errors) or not self["preset"].value()


def unusual_rules(game: Game[Any], rules: Rules) -> list[str]:
    """Each rule that is not the default, in words. A switch that is on needs only its name."""
    return [
        gettext(option.label)
        if value is True
        else gettext("%(label)s: %(value)s")
        % {"label": gettext(option.label), "value": translate(option.describe(value))}
        for option in game.options
        if (value := rules.get(option.key, option.default)) != option.default
    ]


def _field_for(option: Option) -> forms.Field:
    words: dict[str, Any] = {"label": gettext(option.label), "help_text": gettext(option.help)}
    field: forms.Field
    if option.kind == "switch":
        field = Switch(**words)
    elif option.kind == "choice":
        choices = [(word, gettext(label)) for word, label in option.choices.items()]
        field = forms.ChoiceField(choices=choices, required=False, **words)
    elif option.choices:  # a number that may also be a word
        field = forms.CharField(required=False, **words)
    else:
        field = forms.IntegerField(
            min_value=option.minimum, max_value=option.maximum, required=False, **words
        )
    field.widget.attrs["data-rule"] = option.key
    field.widget.attrs["data-usual"] = str(option.default).lower()
    return field
