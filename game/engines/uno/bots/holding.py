"""The features of a hand by itself, whatever is on the table."""

from functools import lru_cache
from math import log1p

from game.engines.core import Features

from ..cards import COLORS, DEFLECTORS, Cards, Face, points
from ..options import HouseRules
from .hands import Hand

BIG_HAND = 10
"""Tuning seldom sees a bigger hand, so it can't be trusted to dislike one."""
SAFE_MARGIN = 4
"""A hand this far under the limit survives a +4."""


@lru_cache(maxsize=512)
def holding(hand: Hand) -> Features:
    faces = [card.face for card in hand.known]
    colored = [card for card in hand.known if card.color]
    colors = [card.color for card in colored]
    symbols = [card for card in colored if not card.is_number]
    return {
        "unknown_cards": len(hand.hunches),
        "numbers_log": log1p(len(colored) - len(symbols) + len(hand.hunches)),
        "wilds": faces.count(Face.WILD),
        "fours": faces.count(Face.DRAW_FOUR),
        "any_wild": len(colored) < len(faces),
        "only_wilds": not (colored or hand.hunches),
        "twos": faces.count(Face.DRAW_TWO),
        "skips": faces.count(Face.SKIP),
        "reverses": faces.count(Face.REVERSE),
        "lone_symbols": sum([colors.count(card.color) == 1 for card in symbols]),
        "colors": len(set(colors)),
        "longest_color": max(map(colors.count, COLORS)),
        "bridges": len(set(colored)) - len({card.face for card in colored}),
        "points": points(hand.known) / 50,
    }


def house_holding(rules: HouseRules, hand: Hand) -> Features:
    """Cards that a house rule makes more or less useful."""
    faces = [card.face for card in hand.known]
    features: Features = {"excess_cards": max(0, hand.size - BIG_HAND)}
    if rules.stacking != "off":
        features["can_stack"] = Face.DRAW_TWO in faces or Face.DRAW_FOUR in faces
    if rules.deflect:
        features["deflectors"] = sum(face in DEFLECTORS for face in faces)
    if rules.seven_swap:
        features["sevens"] = faces.count("7")
    if rules.zero_rotate:
        features["zeros"] = faces.count("0")
    if rules.multi_play:
        features["numbers_to_play"] = len(set(filter(str.isdigit, faces)))
    if rules.jump_in:
        features["twins"] = len(faces) - len(set(hand.known))
    if rules.number_finish:
        features["no_number"] = not any(map(str.isdigit, faces))
        features["symbols_to_shed"] = sum(not face.isdigit() for face in faces)
    if rules.hand_limit:
        features["near_limit"] = max(0, hand.size + SAFE_MARGIN - rules.hand_limit)
    return features


def wilds(cards: Cards) -> int:
    return sum(card.is_wild for card in cards)
