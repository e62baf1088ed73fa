"""A game's events and positions, for someone who reads about a match rather than plays it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any, NamedTuple

from .text import Text
from .text import gettext_noop as _

Names = Sequence[str]
Happening = Mapping[str, Any]
"""An event as one reader may see it: its `type` and its fields."""
Sentence = Callable[[Happening, Names], Text]


class Chip(NamedTuple):
    """A card by its name. Its `tint` is red, yellow, green, blue or wild."""

    name: Text
    tint: str


class Spot(NamedTuple):
    """Something on the table, such as a pile: a few words about it, its open cards, or both."""

    label: Text
    note: Text | None = None
    cards: Sequence[Chip] = ()


class Layout(NamedTuple):
    """What is in the middle of the table, and what lies before each seat."""

    middle: Sequence[Spot]
    seats: Sequence[Sequence[Spot]]
    scores: Sequence[int]


@dataclass(frozen=True, slots=True)
class Words:
    """`lay_out` is given a watcher's view or a teaching view, so it can't show anything else."""

    sentences: Mapping[str, Sentence]
    lay_out: Callable[[Mapping[str, Any], Names], Layout]

    def describe(self, event: Happening, names: Names) -> Text:
        """An event that has no sentence, or has other fields than it expects, goes by its type."""
        try:
            text = {**SHARED_SENTENCES, **self.sentences}[event["type"]](event, names)
            text.render()
        except (LookupError, TypeError):
            return Text(_("Something else happened (%(kind)s)."), kind=event["type"])
        return text


def about(template: str) -> Sentence:
    """A sentence whose gaps are the event's numbers, the `name` at its seat and its `target`."""

    def sentence(event: Happening, names: Names) -> Text:
        values: dict[str, Any] = {key: it for key, it in event.items() if isinstance(it, int)}
        if "seat" in values:
            values["name"] = names[values["seat"]]
        if "target" in values:
            values["target"] = names[values["target"]]
        if "winners" in event:
            values["names"] = listed(names[seat] for seat in event["winners"])
        return Text(template, **values)

    return sentence


def listed(items: Iterable[Text | str]) -> Text | str:
    return reduce(lambda head, last: Text(_("%(head)s, %(last)s"), head=head, last=last), items)


def count_of(cards: int) -> Text:
    return Text(_("1 card")) if cards == 1 else Text(_("%(count)s cards"), count=cards)


SHARED_SENTENCES: dict[str, Sentence] = {
    "passed": about(_("%(name)s passed.")),
    "timed_out": about(_("%(name)s ran out of time.")),
    "round_over": about(_("%(names)s won the round.")),
    "match_over": about(_("%(names)s won the match.")),
}
