"""A form field for each of a game's options, and its presets."""

import json
from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext

from game.engines.core import Option, Rules, Ruleset, Value, complete_rules, preset_of

from ..models import SavedRules
from ..rule_words import changes_in, unusual_rules
from .fields import refusal_as_form_error
from .rule_fields import field_for
from .rule_groups import Group, groups_of
from .seating import SeatNote, option_at_fault
from .sharing import link_to

FEW_OPTIONS = 4
SAVED = "saved-"


class RulesForm(forms.Form):
    """House rules, starting from `rules`, for a table of just `seats` or else of up to `most`.

    A room that exists also says how many are `seated`. The `saved` sets are presets too, and the
    form starts on the `chosen` one of them.

    In a browser a script copies the chosen preset into the fields, and notes that in
    `shown_preset`. Without it, the server lays the fields that were changed over the preset.
    """

    prefix = "rules"

    def __init__(
        self,
        game: Ruleset,
        rules: Rules,
        data: QueryDict | None = None,
        *,
        seats: int | None = None,
        most: int | None = None,
        seated: int | None = None,
        saved: Sequence[SavedRules] = (),
        chosen: SavedRules | None = None,
    ) -> None:
        self.game, self.seats, self.most, self.seated = game, seats, most, seated
        self.saved = {_key_of(one): one for one in saved}
        self.presets = {
            key: complete_rules(game.options, preset.rules) for key, preset in game.presets.items()
        } | {key: one.rules_for(game) for key, one in self.saved.items()}
        self.before = complete_rules(game.options, rules)
        shown = _key_of(chosen) if chosen else self._preset_of(self.before)
        super().__init__(data, initial={**self.before, "preset": shown, "shown_preset": shown})
        keys = list(self.presets)
        was_shown = self.data.get(self.add_prefix("shown_preset"), "")
        if was_shown in self.saved:
            self.before = self.presets[was_shown]
        elif was_shown.startswith(SAVED):  # It has been deleted since, but the fields hold it.
            keys.append(was_shown)
        self.fields["preset"] = forms.ChoiceField(
            choices=[(key, key) for key in keys], required=False
        )
        self.fields["shown_preset"] = forms.CharField(widget=forms.HiddenInput, required=False)
        self.fields.update({option.key: field_for(option) for option in game.options})

    def _preset_of(self, rules: Rules) -> str:
        changes = changes_in(self.game, rules)
        alike = (key for key in self.saved if changes_in(self.game, self.presets[key]) == changes)
        return preset_of(self.game, rules) or next(alike, "")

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
        return self.presets.get(preset, chosen) | changed

    def preset_cards(self) -> list[dict[str, Any]]:
        words = {
            key: (gettext(preset.label), gettext(preset.help))
            for key, preset in self.game.presets.items()
        }
        for key, saved in self.saved.items():
            changes = " · ".join(unusual_rules(self.game, self.presets[key]))
            words[key] = (saved.name, changes or gettext("The standard rules"))
        return [
            {
                "key": key,
                "label": label,
                "help": about,
                "rules": json.dumps(self.presets[key]),
                "checked": key == self["preset"].value(),
                "is_saved": key in self.saved,
            }
            for key, (label, about) in words.items()
        ]

    def groups(self) -> list[Group]:
        """What is marked as changed is what the fields show, even while one of them is wrong."""
        self.is_valid()
        cleaned = self.cleaned_data if self.is_bound else self.before
        return groups_of(self.game, self, {key: cleaned.get(key) for key in self.before})

    def official_link(self) -> str:
        return link_to(self.game, {})

    def is_custom(self) -> bool:
        """Whether the single rules need to be in view from the start."""
        is_short = len(self.game.options) <= FEW_OPTIONS
        return is_short or bool(self.errors) or not self["preset"].value()


def _key_of(saved: SavedRules) -> str:
    return f"{SAVED}{saved.pk}"
