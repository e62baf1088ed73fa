"""The control that suits each kind of option."""

from typing import Any

from django import forms
from django.utils.translation import gettext

from game.engines.core import Option, Value
from game.services.errors import translate

from .fields import Switch

MOST_PILLS = 4


class Pills(forms.CharField):
    """A few radio buttons in a row. `group_attrs` go on the fieldset around them."""

    def __init__(self, choices: list[tuple[str, str]], group_attrs: dict[str, str], **kwargs: Any):
        super().__init__(widget=forms.RadioSelect(choices=choices), required=False, **kwargs)
        self.group_attrs = group_attrs


def field_for(option: Option) -> forms.Field:
    words: dict[str, Any] = {"label": gettext(option.label), "help_text": gettext(option.help)}
    marks = {"data-rule": option.key, "data-usual": str(option.default).lower()}
    field: forms.Field
    if option.kind == "switch":
        field = Switch(**words)
    elif option.kind == "choice":
        field = forms.ChoiceField(choices=_choices(option), required=False, **words)
    elif option.choices:  # a number that may also be a word
        short_list = forms.Select({"class": "short"}, _choices(option))
        field = forms.CharField(widget=short_list, required=False, **words)
    elif option.maximum - option.minimum < MOST_PILLS:
        return Pills(_choices(option), marks, **words)
    else:
        field = forms.IntegerField(
            min_value=option.minimum, max_value=option.maximum, required=False, **words
        )
    field.widget.attrs.update(marks)
    return field


def _choices(option: Option) -> list[tuple[str, str]]:
    numbers = range(option.minimum, option.maximum + 1) if option.kind == "number" else ()
    values: list[Value] = [*option.choices, *numbers]
    return [(str(value), translate(option.describe(value))) for value in values]
