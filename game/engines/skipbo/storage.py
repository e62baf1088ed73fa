"""A state as compact JSON data, with each pile as one string."""

from collections.abc import Iterable, Mapping
from typing import Any

from .builds import Build
from .cards import Cards
from .options import HouseRules
from .state import State

FORMAT = 1

_PLAIN = ("round", "shuffles", "turn", "has_played", "passes")


def dump(state: State) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "hands": _dump_piles(state.hands),
        "stocks": _dump_piles(state.stocks),
        "discards": [_dump_piles(piles) for piles in state.discards],
        "builds": _dump_piles(build.cards for build in state.builds),
        "down": [pile for pile, build in enumerate(state.builds) if build.down],
        "draw_pile": " ".join(state.draw_pile),
        "aside": " ".join(state.aside),
        "scores": list(state.scores),
        "round_winners": list(state.round_winners),
        **{name: getattr(state, name) for name in _PLAIN},
    }


def load(rules: HouseRules, seed: str, stored: Mapping[str, Any]) -> State:
    if stored["format"] != FORMAT:
        raise ValueError(f"Skip-Bo state format {stored['format']} is newer than this release.")
    builds = enumerate(_load_piles(stored["builds"]))
    return State(
        rules,
        seed,
        hands=_load_piles(stored["hands"]),
        stocks=_load_piles(stored["stocks"]),
        discards=tuple(_load_piles(piles) for piles in stored["discards"]),
        builds=tuple(Build(cards, pile in stored["down"]) for pile, cards in builds),
        draw_pile=tuple(stored["draw_pile"].split()),
        aside=tuple(stored["aside"].split()),
        scores=tuple(stored["scores"]),
        round_winners=tuple(stored["round_winners"]),
        **{name: stored[name] for name in _PLAIN},
    )


def _dump_piles(piles: Iterable[Cards]) -> list[str]:
    return [" ".join(pile) for pile in piles]


def _load_piles(piles: Iterable[str]) -> tuple[Cards, ...]:
    return tuple(tuple(pile.split()) for pile in piles)
