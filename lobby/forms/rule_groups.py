"""How a game's options are laid out on the form."""

from dataclasses import dataclass

from django import forms
from django.utils.translation import gettext

from game.engines.core import Option, Rules, Ruleset

MOST_UNGROUPED = 8


@dataclass(frozen=True)
class Row:
    """A rule's field, whether it differs from the official rule, and the rules that need it."""

    field: forms.BoundField
    changed: bool
    dependents: list["Row"]


@dataclass(frozen=True)
class Group:
    """It folds under its `heading`, if it has one."""

    heading: str
    rows: list[Row]

    @property
    def every_row(self) -> list[Row]:
        return [one for row in self.rows for one in (row, *row.dependents)]

    @property
    def has_errors(self) -> bool:
        return any(row.field.errors for row in self.every_row)


def groups_of(game: Ruleset, form: forms.Form, rules: Rules) -> list[Group]:
    """In the game's order. Within a group the switches, which most people come for, are first."""

    def row(option: Option) -> Row:
        dependents = [row(one) for one in game.options if one.needs == option.key]
        return Row(form[option.key], rules[option.key] != option.default, dependents)

    by_heading: dict[str, list[Option]] = {}
    for option in game.options:
        if not option.needs:
            heading = option.group if len(game.options) > MOST_UNGROUPED else ""
            by_heading.setdefault(heading and gettext(heading), []).append(option)
    return [
        Group(heading, [row(one) for one in sorted(options, key=lambda one: one.kind != "switch")])
        for heading, options in by_heading.items()
    ]
