"""The features of a line: what it leaves the bot, and what it leaves the others."""

from functools import cache, lru_cache

from game.engines.core import Features, Sight

from ..cards import COLORS, Card, Cards, Face, without
from ..legality import is_over_limit, matches
from ..options import house_rules
from . import seats
from .cardsets import EVERY_CARD, WILDS, CardSet, matching, of_color, of_face, share
from .counting import Count
from .habits import Habits
from .holding import holding, house_holding, wilds
from .lines import Line

LONGEST_FINISH = 5
"""The most cards that are searched for a way to play them all in one turn."""


class Judge:
    def __init__(self, sight: Sight, count: Count) -> None:
        self._sight, self._seat, self._count = sight, sight.seat, count
        self._rules, self._is_duel = house_rules(sight.rules), seats.is_duel(sight)
        self._rivals, self._partner = seats.rivals(sight), seats.partner(sight)
        self._habits = cache(lambda seat: Habits(sight.past, seat))

    def features(self, line: Line) -> Features:
        hand = line.hands[self._seat]
        if not hand.size:
            return {"goes_out": 1, **self._risks(line)}
        last = line.moves[-1] if line.moves else ""
        return {
            **holding(hand),
            **house_holding(self._rules, hand),
            **self._race(line),
            **self._next_turn(line),
            **self._risks(line),
            "run_length": max(0, len(line.moves) - 1),
            "draws": last == "draw" and not self._sight.view["pending"],
            "keeps_drawn": last == "pass",
            "lets_jump_go": not last,
        }

    def challenging(self, taking: Features) -> Features:
        """On top of the features of taking the cards."""
        bluffer, (face, color) = seats.previous_seat(self._sight), self._count.earlier
        hand, unseen = self._count.hands[bluffer], self._count.unseen
        had_color = 1 - hand.chance_of_none(of_color(color or COLORS[0]), unseen)
        had_match = 1 - hand.chance_of_none(matching(face, color or COLORS[0]), unseen)
        odds = self._habits(bluffer).bluff_odds(hand.size, had_color, had_match)
        pending = self._sight.view["pending"]
        owed = self._count.hands[self._seat].size + pending + 2
        return {
            **taking,
            "wins_challenge": 0 if bluffer == self._partner else odds * pending / 4,
            "loses_challenge": 1 - odds,
            "knocked_out": (1 - odds) * is_over_limit(self._rules, owed),
        }

    def _race(self, line: Line) -> Features:
        """A hand's nearness to going out is 1 over its size."""
        sizes, before = [hand.size for hand in line.hands], self._count.hands
        features: Features = {
            "cards": sizes[self._seat],
            "nearness": 1 / sizes[self._seat],
            "rival_cards": sum([sizes[seat] for seat in self._rivals]),
            "rival_nearness": sum([1 / sizes[seat] for seat in self._rivals]),
        }
        if not self._is_duel:
            side = "rival" if line.mover in self._rivals else "ally"
            features["ally_next"] = side == "ally"
            features[f"{side}_next_nearness"] = 1 / sizes[line.mover]
            if (second := line.after(line.mover)) in self._rivals:
                features["rival_second_nearness"] = 1 / sizes[second]
        if self._partner is not None and sizes[self._partner]:
            features["partner_cards"] = sizes[self._partner]
            features["partner_nearness"] = 1 / sizes[self._partner]
        if self._rules.hand_limit:
            over = [is_over_limit(self._rules, size) for size in sizes]
            features["knocked_out"] = sum(over) - sum(over[seat] for seat in self._rivals)
            features["knocks_out"] = sum(over[seat] for seat in self._rivals)
        if line.exchanges:
            features["exchanges"] = 1
            features["wilds_given"] = sum(
                wilds(line.hands[seat].known) - wilds(before[seat].known) for seat in self._rivals
            )
        return features

    def _next_turn(self, line: Line) -> Features:
        """Whether the next seat can play, and whether the bot can then."""
        count, mover, hand = self._count, line.mover, line.hands[self._seat].known
        fitting = matching(line.top.face, line.color)
        theirs = line.hands[mover]
        stuck = theirs.chance_of_none(fitting | WILDS, count.unseen)
        replies = fitting & count.unseen

        def chance_to_lead(cards: Cards) -> float:
            tops = _tops_for(cards)
            as_it_lies = any(matches(card, line.top, line.color) for card in cards)
            return stuck * as_it_lies + (1 - stuck) * share(tops, replies or count.unseen)

        colored = tuple([card for card in hand if card.color])
        in_color = sum([card.color == line.color for card in colored])
        features = {
            "in_color": in_color**0.5,
            "any_in_color": in_color > 0,
            "plays_next": chance_to_lead(colored),
            "tops_covered": share(_tops_for(colored), count.unseen),
            "color_unseen": share(of_color(line.color), count.unseen),
            "color_can_change": share(~of_color(line.color), replies),
        }
        if len(hand) == line.hands[self._seat].size <= (LONGEST_FINISH if self._is_duel else 1):
            features["finishes_next"] = chance_to_lead(_finishers(hand, self._rules.number_finish))
        if mover not in self._rivals:
            return {**features, "ally_stuck": stuck}
        features["rival_stuck"] = stuck
        features["last_card_stuck"] = stuck * (theirs.size == 1)
        features["rival_follow"] = 1 - theirs.chance_of_none(of_color(line.color), count.unseen)
        features["long_draw"] = stuck * self._rules.draw_until_playable
        if line.color == count.named.get(mover):
            features["color_they_named"] = self._habits(mover).care
        if line.color == count.shunned.get(mover):
            features["color_they_shunned"] = self._habits(mover).care
        return features

    def _risks(self, line: Line) -> Features:
        """That a bluff is challenged, or that a penalty is answered."""
        if not line.penalties:
            return {}
        victim = line.after(self._seat)
        answers: CardSet = 0
        if self._rules.stacking != "off":
            answers |= of_face(line.penalties[0].face)
        if self._rules.deflect:
            answers |= (of_face(Face.SKIP) | of_face(Face.REVERSE)) & of_color(line.color)
        return {
            "bluff_challenged": line.bluffs and line.bluffs * self._habits(victim).challenge_rate,
            "answered": 1 - self._count.hands[victim].chance_of_none(answers, self._count.unseen),
        }


def _tops_for(cards: Cards) -> CardSet:
    """The cards on which any of these could be played."""
    tops = 0
    for card in cards:
        tops |= matching(card.face, card.color) if card.color else EVERY_CARD
    return tops


@lru_cache(maxsize=512)
def _finishers(hand: Cards, needs_number: bool) -> Cards:
    """The cards that begin a run of the whole hand, in which the other seat never gets to move."""
    if len(hand) == 1:
        return hand if hand[0].is_number or not needs_number else ()

    def leads_on(card: Card) -> bool:
        if card.is_number or card.face == Face.WILD:
            return False
        rest = _finishers(without(hand, [card]), needs_number)
        return any(card.is_wild or matches(other, card, card.color) for other in rest)

    return tuple(filter(leads_on, hand))
