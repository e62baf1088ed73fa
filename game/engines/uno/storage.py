"""A state as compact JSON data. Fields that have their default are left out."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from .cards import CARDS, Cards, codes
from .options import HouseRules
from .state import Elimination, Evidence, KnockOut, State

FORMAT = 1


def _dump_cards(cards: Cards) -> str:
    return " ".join(codes(cards))


def _load_cards(text: str) -> Cards:
    return tuple([CARDS[code] for code in text.split()])


def _dump_evidence(evidence: Evidence) -> list[Any]:
    return [evidence.seat, evidence.challenger, evidence.honest, _dump_cards(evidence.hand)]


def _load_evidence(stored: Sequence[Any]) -> Evidence:
    seat, challenger, honest, hand = stored
    return Evidence(seat, challenger, honest, _load_cards(hand))


def _dump_rows(rows: Sequence[Sequence[int]]) -> list[list[int]]:
    return [list(row) for row in rows]


# How to dump and load each field that is not JSON data already.
_CODECS: dict[str, tuple[Callable[[Any], Any], Callable[[Any], Any]]] = {
    "hands": (
        lambda hands: [_dump_cards(hand) for hand in hands],
        lambda hands: tuple([_load_cards(hand) for hand in hands]),
    ),
    "draw_pile": (_dump_cards, _load_cards),
    "discards": (_dump_cards, _load_cards),
    "scores": (list, tuple),
    "called": (list, tuple),
    "finished": (list, tuple),
    "knocked_out": (_dump_rows, lambda rows: tuple(map(KnockOut._make, rows))),
    "eliminated": (_dump_rows, lambda rows: tuple(map(Elimination._make, rows))),
    "drawn": (lambda card: card.code, CARDS.__getitem__),
    "deflected": (lambda card: card.code, CARDS.__getitem__),
    "sealed": (_dump_evidence, _load_evidence),
    "shown": (_dump_evidence, _load_evidence),
}
_KEPT_APART = ("rules", "seed")
_STORED = [name for name in State._fields if name not in _KEPT_APART]
_UNSET = [State._field_defaults.get(name, object()) for name in State._fields]


def dump(state: State) -> dict[str, Any]:
    stored: dict[str, Any] = {"format": FORMAT}
    for name, value, unset in zip(State._fields, state, _UNSET, strict=True):
        if value != unset and name not in _KEPT_APART:
            stored[name] = _CODECS[name][0](value) if name in _CODECS else value
    return stored


def load(rules: HouseRules, seed: str, stored: Mapping[str, Any]) -> State:
    if stored["format"] != FORMAT:
        raise ValueError(f"UNO state format {stored['format']} is newer than this release.")
    values = {
        name: _CODECS[name][1](stored[name]) if name in _CODECS else stored[name]
        for name in _STORED
        if name in stored
    }
    return State(rules, seed, **values)
