"""UNO behind the `Game` protocol."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from random import Random
from typing import Any

from game.engines.core import Bot, Event, Move, Option, Outcome, Preset, Refused, Rules, View, sight
from game.engines.core import gettext_noop as _

from . import audit, dealing, scoring, standings, storage, timing, view
from .bots import LEVELS, normal_bot
from .legality import legal_moves
from .moves import parse_move
from .options import OPTIONS, PRESETS, house_rules
from .setup import read_setup
from .state import State
from .turns import make_move
from .words import WORDS


class Uno:
    slug = "uno"
    name = _("UNO")
    tagline = _("Match colors and numbers, and be first to empty your hand.")
    min_seats = dealing.MIN_SEATS
    max_seats = dealing.MAX_SEATS
    options: tuple[Option, ...] = OPTIONS
    presets: Mapping[str, Preset] = PRESETS
    words = WORDS
    bots: Mapping[str, Bot] = LEVELS

    def check(self, rules: Rules, seats: int) -> None:
        dealing.check_deal(house_rules(rules), seats)

    def teams(self, rules: Rules, seats: int) -> list[list[int]]:
        return dealing.teams(house_rules(rules), seats)

    def start(self, rules: Rules, seats: int, seed: str) -> tuple[State, list[Event]]:
        events: list[Event] = []
        return dealing.first_round(house_rules(rules), seats, seed, events), events

    def from_setup(self, rules: Rules, setup: Mapping[str, Any]) -> State:
        return read_setup(house_rules(rules), setup)

    def legal(self, state: State, seat: int) -> list[Move]:
        return legal_moves(state, seat)

    def apply(self, state: State, seat: int, move: Move) -> tuple[State, list[Event]]:
        events: list[Event] = []
        return make_move(state, seat, parse_move(move), events), events

    def next_round(self, state: State) -> tuple[State, list[Event]]:
        events: list[Event] = []
        return dealing.next_round(state, events), events

    def call_time(self, state: State) -> tuple[State, list[Event]]:
        events: list[Event] = []
        return scoring.call_time(state, events), events

    def view(self, state: State, seat: int | None) -> View:
        return view.view(state, seat)

    def own_view(self, state: State, seat: int) -> View:
        return view.own_view(state, seat)

    def teaching_view(self, state: State) -> View:
        return view.teaching_view(state)

    def position(self, state: State) -> dict[str, Any]:
        return view.position(state)

    def turn(self, state: State) -> int | None:
        return view.turn(state)

    def round_winners(self, state: State) -> tuple[int, ...]:
        return scoring.round_winners(state)

    def outcome(self, state: State) -> Outcome | None:
        winners = standings.match_winners(state)
        if not winners:
            return None
        places = standings.match_places(state)
        return Outcome(winners, state.scores, places, standings.out_early(state))

    def eliminated(self, state: State) -> tuple[int, ...]:
        return tuple(one.seat for one in state.eliminated)

    def spell(self, move: str) -> Move:
        return str(parse_move(move))

    def is_aside(self, move: Move) -> bool:
        return timing.is_aside(parse_move(move))

    def hold(self, state: State, seat: int, move: Move) -> float:
        return timing.hold(parse_move(move))

    def pace(self, state: State, seat: int, move: Move, people: Collection[int]) -> float:
        return timing.pace(state, seat, parse_move(move), people)

    def timeout(self, state: State, chance: Random) -> Move:
        seen = sight(self, state.rules._asdict(), state, state.turn)
        for move in ("draw", "pass"):
            if move in seen.legal:
                return move
        ordered = [move for move in seen.legal if not self.is_aside(move)]
        if compulsory := normal_bot(replace(seen, legal=ordered), chance):
            return compulsory
        raise Refused(_("The round is over."))

    def is_mid_turn(self, state: State) -> bool:
        return state.drawn is not None or state.just_named

    def cards(self, state: State) -> list[str]:
        return audit.all_cards(state)

    def scramble(self, state: State, seat: int | None, chance: Random) -> State:
        return audit.scramble(state, seat, chance)

    def dump(self, state: State) -> dict[str, Any]:
        return storage.dump(state)

    def load(self, rules: Rules, seed: str, stored: Mapping[str, Any]) -> State:
        return storage.load(house_rules(rules), seed, stored)
