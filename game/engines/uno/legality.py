"""What a seat may do. Nothing here changes the state."""

from collections.abc import Iterator
from itertools import combinations

from .cards import COLORS, DEFLECTORS, Card, Cards, Color, Face, without
from .moves import Catch, NameColor, Play
from .options import HouseRules, Stacking
from .state import State


def matches(card: Card, top: Card, color: Color | None) -> bool:
    return card.color is None or card.color == color or card.face == top.face


def is_honest(hand: Cards, color: Color | None) -> bool:
    """Whether a +4 from this hand is no bluff. Matching numbers and wild cards don't count."""
    return all(card.color != color for card in hand)


def answers_penalty(card: Card, top: Card, color: Color | None, stacking: Stacking) -> bool:
    """Whether `card` passes a pending penalty on to the next seat."""
    match top.face, card.face:
        case (Face.DRAW_TWO, Face.DRAW_TWO) | (Face.DRAW_FOUR, Face.DRAW_FOUR):
            return stacking != "off"
        case Face.DRAW_TWO, Face.DRAW_FOUR:
            return stacking in ("up", "any")
        case Face.DRAW_FOUR, Face.DRAW_TWO:
            return stacking == "any" and card.color == color
        case _:
            return False


def deflects_penalty(state: State, card: Card) -> bool:
    return state.rules.deflect and card.face in DEFLECTORS and matches(card, state.top, state.color)


def is_open_to_jumps(state: State) -> bool:
    return state.rules.jump_in and state.just_played and not state.top.is_wild


def is_twin(state: State, card: Card) -> bool:
    return is_open_to_jumps(state) and card == state.top


def is_barred_finish(state: State, seat: int, card: Card) -> bool:
    return state.rules.number_finish and len(state.hands[seat]) == 1 and not card.is_number


def is_bluff(state: State, seat: int, card: Card) -> bool:
    return card.face == Face.DRAW_FOUR and not is_honest(state.hands[seat], state.color)


def is_barred_bluff(state: State, seat: int, card: Card) -> bool:
    return state.rules.wild4 == "strict" and is_bluff(state, seat, card)


def fits_the_turn(state: State, card: Card) -> bool:
    """Whether the table takes this card from the seat on turn, whatever else it holds."""
    if state.drawn is not None:
        return card == state.drawn
    if state.pending:
        owed_for = state.deflected or state.top
        is_stacked = answers_penalty(card, owed_for, state.color, state.rules.stacking)
        return is_stacked or deflects_penalty(state, card)
    return matches(card, state.top, state.color)


def is_playable(state: State, seat: int, card: Card) -> bool:
    return (
        ((seat == state.turn and fits_the_turn(state, card)) or is_twin(state, card))
        and not is_barred_finish(state, seat, card)
        and not is_barred_bluff(state, seat, card)
    )


def playable_cards(state: State, seat: int) -> list[Card]:
    if seat != state.turn and not is_open_to_jumps(state):
        return []
    return [card for card in dict.fromkeys(state.hands[seat]) if is_playable(state, seat, card)]


def may_play_several(state: State, seat: int) -> bool:
    """A jump-in goes alone, and so does a card just drawn."""
    return state.rules.multi_play and seat == state.turn and state.drawn is None


def swaps_hands(rules: HouseRules, card: Card, held: int) -> bool:
    """`held` counts the card itself, but none played under it. A last 7 just wins."""
    return rules.seven_swap and card.face == "7" and held > 1


def rotates_hands(rules: HouseRules, card: Card, held: int) -> bool:
    return rules.zero_rotate and card.face == "0" and held > 1


def has_cards_to_draw(state: State) -> bool:
    return bool(state.draw_pile) or len(state.discards) > 1


def has_to_play(state: State) -> bool:
    return state.rules.must_play and bool(playable_cards(state, state.turn))


def is_over_limit(rules: HouseRules, held: int) -> bool:
    return 0 < rules.hand_limit < held


def may_draw(state: State) -> bool:
    """Cards that are owed may always be taken."""
    if state.drawn is not None:
        return False
    return state.pending > 0 or (has_cards_to_draw(state) and not has_to_play(state))


def may_pass(state: State) -> bool:
    if state.drawn is not None:
        # Nobody is forced into a bluff that could be challenged.
        is_risky = state.rules.wild4 == "challenge" and is_bluff(state, state.turn, state.drawn)
        return state.rules.after_draw != "force" or is_risky
    return not may_draw(state) and not playable_cards(state, state.turn)


def legal_moves(state: State, seat: int) -> list[str]:
    """Sorted, and without the ` uno` form that every play also has."""
    if state.is_round_over or not 0 <= seat < state.seats or not state.hands[seat]:
        return []
    if state.color is None:
        return sorted(str(NameColor(color)) for color in COLORS) if seat == state.turn else []
    playable = playable_cards(state, seat)
    moves = [str(play) for card in playable for play in _ways(state, seat, card)]
    if may_play_several(state, seat):
        moves += map(str, _plays_of_several(state, seat, playable))
    if seat == state.turn:
        if may_draw(state):
            moves.append("draw")
        if may_pass(state):
            moves.append("pass")
        if state.sealed:
            moves.append("challenge")
    if state.exposed == seat:
        moves.append("uno")
    elif state.exposed is not None and state.exposed not in state.side(seat):
        moves.append(str(Catch(state.exposed)))
    return sorted(moves)


def _ways(state: State, seat: int, card: Card, under: Cards = ()) -> list[Play]:
    if card.is_wild:
        return [Play(card, color=color) for color in COLORS]
    if swaps_hands(state.rules, card, len(state.hands[seat]) - len(under)):
        return [Play(card, target=other, under=under) for other in state.in_play if other != seat]
    return [Play(card, under=under)]


def _plays_of_several(state: State, seat: int, playable: list[Card]) -> Iterator[Play]:
    """One for each set of cards and choice of its top card."""
    for number in {card.face for card in playable if card.is_number}:
        alike = [card for card in state.hands[seat] if card.face == number]
        sets = {cards for size in range(2, len(alike) + 1) for cards in combinations(alike, size)}
        for cards in sets:
            if any(card in playable for card in cards):
                for top in set(cards):
                    yield from _ways(state, seat, top, without(cards, [top]))
