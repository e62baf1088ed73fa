"""House rules, declared once as data for validation, forms, the API and the rules dialog."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from .fields import quoted, whole_number
from .text import Refused, Text
from .text import gettext_noop as _

Value = bool | int | str
Rules = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Option:
    """One house rule. `choices` labels each word that it accepts; `zero` labels the number 0.

    It does nothing while the switch that it `needs` is off. For a number that also takes a word,
    such as "auto", `by_seats` has what the word comes to for each number of seats.

    With a value in `out_of_turn`, play needs moves out of turn, so one shared device doesn't offer
    it. Those are some of a choice's words, or True for a switch that is off by default.

    `group` is the heading that it stands under. A game lists the options of a group together.
    """

    key: str
    kind: Literal["switch", "choice", "number"]
    default: Value
    label: str
    help: str
    choices: Mapping[str, str] = field(default_factory=dict)
    minimum: int = 0
    maximum: int = 0
    zero: str = "0"
    needs: str = ""
    by_seats: Mapping[int, int] = field(default_factory=dict)
    out_of_turn: tuple[Value, ...] = ()
    group: str = ""

    def clean(self, given: object) -> Value:
        """The value that `given` means, as JSON or as typed text, or raise Refused."""
        word = str(given).strip().lower() if isinstance(given, bool | int | str) else ""
        if word in self.choices:
            return word
        if self.kind == "switch" and word in ("true", "false"):
            return word == "true"
        number = whole_number(given) if self.kind == "number" else None
        if number is not None and self.minimum <= number <= self.maximum:
            return number
        raise Refused(
            _("The option %(key)s can't be %(given)s. It takes %(accepted)s."),
            key=self.key,
            given=quoted(given),
            accepted=self._accepted(),
        )

    def applies(self, rules: Rules) -> bool:
        """Whether it makes any difference to a match by these complete rules."""
        return not self.needs or bool(rules.get(self.needs))

    def describe(self, value: Value, seats: int | None = None) -> Text:
        """`value` in a player's words, with what it comes to for this many `seats`."""
        if isinstance(value, str) and seats and seats in self.by_seats:
            word = Text(self.choices[value])
            return Text(_("%(word)s (%(number)s)"), word=word, number=self.by_seats[seats])
        if isinstance(value, bool):
            return Text(_("On") if value else _("Off"))
        return Text(self.zero if value == 0 else self.choices.get(str(value), str(value)))

    def _accepted(self) -> str:
        words = ["true", "false"] if self.kind == "switch" else list(self.choices)
        if self.kind == "number":
            words.append(f"{self.minimum}-{self.maximum}")
        return ", ".join(words)


@dataclass(frozen=True, slots=True)
class Preset:
    """A named set of changes from the defaults.

    `help_in_turn` replaces a `help` that promises something out of turn, where that is left out.
    """

    label: str
    help: str
    rules: Rules
    help_in_turn: str = ""


def grouped(heading: str, *options: Option) -> tuple[Option, ...]:
    return tuple(replace(option, group=heading) for option in options)


def default_rules(options: Sequence[Option]) -> dict[str, Value]:
    return {option.key: option.default for option in options}


def complete_rules(options: Sequence[Option], given: Mapping[str, object]) -> dict[str, Value]:
    """A value for every option: the given one, checked, or else the default."""
    known = {option.key: option for option in options}
    rules = default_rules(options)
    for key, value in given.items():
        option = known.get(key.strip().lower())
        if option is None:
            raise Refused(
                _("There is no option %(key)s. The options are %(known)s."),
                key=quoted(key),
                known=", ".join(known),
            )
        rules[option.key] = option.clean(value)
    return rules
