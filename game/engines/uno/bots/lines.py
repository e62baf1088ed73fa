"""The ways in which a turn could go, up to the moment when another seat must choose."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from game.engines.core import Move, Sight

from ..cards import CARDS, COLORS, DEFLECTORS, PENALTIES, Card, Color, Face, without
from ..legality import is_honest, matches, rotates_hands, swaps_hands
from ..moves import NameColor, Play
from ..options import HouseRules, house_rules
from .cardsets import WILDS, matching, share
from .counting import Count, rotated, swapped
from .hands import Hand
from .seats import is_duel, next_in_play
from .simple import legal_plays

MOST_FOLLOW_UPS = 40
"""Between two seats, a hand of Skips and +2s can be played out in a vast number of orders."""


class Line(NamedTuple):
    """Some moves of the bot's, and the table that they leave to `mover`.

    `penalties` are the +2s and +4s that it hands out, and `bluffs` the +4s that could be exposed.
    """

    moves: tuple[Move, ...]
    hands: list[Hand]
    top: Card
    color: Color | None
    direction: int
    mover: int
    pending: int = 0
    penalties: tuple[Card, ...] = ()
    bluffs: int = 0
    exchanges: bool = False

    def after(self, seat: int) -> int:
        return next_in_play([hand.size for hand in self.hands], seat, self.direction)

    def with_hand(self, seat: int, hand: Hand) -> "Line":
        return self._replace(hands=[*self.hands[:seat], hand, *self.hands[seat + 1 :]])


def is_plain(rules: HouseRules, play: Play) -> bool:
    """Whether it is always better than not playing, as when it only sheds a card."""
    if rules.draw_until_playable:
        return True
    face = play.card.face
    moves_hands = (rules.seven_swap and face == "7") or (rules.zero_rotate and face == "0")
    return play.card.is_number and not moves_hands and not rules.number_finish


class Turn:
    """The bot's turn, or its chance to jump in."""

    def __init__(self, sight: Sight, count: Count) -> None:
        view = sight.view
        self._sight, self._seat, self._unseen = sight, sight.seat, count.unseen
        self._rules, self._is_duel = house_rules(sight.rules), is_duel(sight)
        table = CARDS[view["top"]], view["color"], view["direction"], view["turn"], view["pending"]
        self._start = Line((), count.hands, *table)

    def lines(self) -> Iterator[Line]:
        start, legal = self._start, self._sight.legal
        if start.color is None:
            yield from (start._replace(moves=(str(NameColor(it)),), color=it) for it in COLORS)
            return
        plays = [play for play in legal_plays(self._sight) if self._is_tidy(play)]
        if start.pending or not any(is_plain(self._rules, play) for play in plays):
            if start.mover != self._seat:
                yield start
            if "pass" in legal:
                yield start._replace(moves=("pass",), mover=start.after(self._seat))
            if "draw" in legal:
                yield self._drawing(start)
        yield from self._runs(plays)

    def _is_tidy(self, play: Play) -> bool:
        """Of the many sets of one number, those that leave at most one behind."""
        hand = self._start.hands[self._seat].known
        return (
            not play.under or sum(it.face == play.card.face for it in hand) <= len(play.cards) + 1
        )

    def _runs(self, plays: list[Play]) -> Iterator[Line]:
        waiting = deque(self._playing(self._start, play) for play in plays)
        seen: set[object] = set()
        while waiting:
            line = waiting.popleft()
            hand = line.hands[self._seat]
            if not (self._is_duel and line.mover == self._seat and hand.size):
                yield line
                continue
            follow_ups = list(self._follow_ups(line)) if len(seen) < MOST_FOLLOW_UPS else []
            if not any(self._rules.must_play or is_plain(self._rules, it) for it in follow_ups):
                yield self._drawing(line)
            for play in follow_ups:
                further = self._playing(line, play)
                key = (without(hand.known, play.cards), play, further.bluffs)
                if key not in seen:
                    seen.add(key)
                    waiting.append(further)

    def _follow_ups(self, line: Line) -> Iterator[Play]:
        rules, hand = self._rules, line.hands[self._seat].known
        for card in dict.fromkeys(hand):
            if not matches(card, line.top, line.color):
                continue
            if rules.number_finish and len(hand) == 1 and not card.is_number:
                continue
            if not card.is_wild:
                goes_along = rules.multi_play and card.is_number
                under = tuple(it for it in without(hand, [card]) if it.face == card.face)
                play = Play(card, under=under if goes_along else ())
                swaps = swaps_hands(rules, card, len(hand) - len(play.under))
                yield play._replace(target=line.after(self._seat)) if swaps else play
            elif card.face == Face.WILD or rules.wild4 != "strict" or is_honest(hand, line.color):
                yield from (Play(card, color) for color in COLORS)

    def _drawing(self, line: Line) -> Line:
        count = line.pending or 1
        if self._rules.draw_until_playable and not line.pending:
            fitting = share(matching(line.top.face, line.color) | WILDS, self._unseen)
            count = round(1 / max(fitting, 0.1))
        line = line.with_hand(self._seat, line.hands[self._seat].drawing(count))
        return line._replace(moves=(*line.moves, "draw"), mover=line.after(self._seat), pending=0)

    def _playing(self, line: Line, play: Play) -> Line:
        seat, card, rules = self._seat, play.card, self._rules
        held = line.hands[seat].known
        rest, hands = without(held, play.cards), list(line.hands)
        hands[seat] = Hand(rest)
        rotates = rotates_hands(rules, card, len(rest) + 1)
        if play.target is not None:
            hands = swapped(hands, seat, play.target)
        elif rotates:
            hands = rotated(hands, line.direction)
        if rules.uno_call != "off" and hands[seat].size == 1:
            play = play._replace(call=True)
        may_be_challenged = card.face == Face.DRAW_FOUR and rules.wild4 == "challenge"
        line = line._replace(
            moves=(*line.moves, str(play)),
            hands=hands,
            top=card,
            color=card.color or play.color,
            direction=-line.direction if card.face == Face.REVERSE else line.direction,
            bluffs=line.bluffs + (may_be_challenged and not is_honest(held, line.color)),
            exchanges=rotates or play.target is not None,
        )
        return self._acting(line)

    def _acting(self, line: Line) -> Line:
        """The top card acts on the next seat, who is expected to take what it owes."""
        face, victim = line.top.face, line.after(self._seat)
        if face in PENALTIES or (line.pending and face in DEFLECTORS):
            is_replaced = face in PENALTIES and self._rules.stacking == "off"
            owed = PENALTIES.get(face, 0) + (0 if is_replaced else line.pending)
            line = line.with_hand(victim, line.hands[victim].drawing(owed))
            penalties = (*line.penalties, line.top)
            return line._replace(mover=line.after(victim), pending=0, penalties=penalties)
        skips = face == Face.SKIP or (face == Face.REVERSE and self._is_duel)
        return line._replace(mover=line.after(victim) if skips else victim)
