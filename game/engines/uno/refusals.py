"""Turning a move down, with the reason in a player's words."""

from collections import Counter

from game.engines.core import Refused, Text, quoted
from game.engines.core import gettext_noop as _

from . import legality
from .cards import Card, Cards, Color, Face
from .moves import Action, Catch, NameColor, Play
from .state import State

_COLOR_NAMES: dict[Color | None, str] = {
    "red": _("red"),
    "yellow": _("yellow"),
    "green": _("green"),
    "blue": _("blue"),
}
_NEEDS: dict[str, str] = {
    "8": _("Needs %(color)s or an 8."),
    Face.SKIP: _("Needs %(color)s or a Skip."),
    Face.REVERSE: _("Needs %(color)s or a Reverse."),
    Face.DRAW_TWO: _("Needs %(color)s or a +2."),
    Face.WILD: _("Needs %(color)s."),
    Face.DRAW_FOUR: _("Needs %(color)s."),
}


def check_move(state: State, seat: int, action: Action) -> None:
    """Raise Refused unless the seat may do this now."""
    if not 0 <= seat < state.seats:
        raise Refused(_("There is no seat %(seat)s at this table."), seat=seat)
    if state.is_round_over:
        raise Refused(_("The round is over."))
    if not state.hands[seat]:
        raise Refused(_("You are out of this round."))
    if action == "uno":
        _check_call(state, seat)
    elif isinstance(action, Catch):
        _check_catch(state, seat, action.target)
    elif seat == state.turn:
        _check_turn(state, seat, action)
    elif isinstance(action, Play) and legality.is_twin(state, action.card):
        _check_play(state, seat, action)
    elif isinstance(action, Play) and legality.is_open_to_jumps(state):
        raise Refused(_("It's not your turn. To jump in, you need the very same card."))
    else:
        raise Refused(_("It's not your turn."))


def _check_turn(state: State, seat: int, action: Action) -> None:
    if isinstance(action, NameColor):
        if state.color is not None:
            raise Refused(_("There is no color to name right now."))
    elif state.color is None:
        raise Refused(_("Name a color first."))
    elif isinstance(action, Play):
        _check_play(state, seat, action)
    elif action == "draw" and not legality.may_draw(state):
        raise _why_not_draw(state)
    elif action == "pass" and not legality.may_pass(state):
        raise _why_not_pass(state)
    elif action == "challenge" and not state.sealed:
        raise _why_not_challenge(state)


def _check_play(state: State, seat: int, play: Play) -> None:
    hand = state.hands[seat]
    if play.under:
        _check_several(state, seat, play.cards)
    elif play.card not in hand:
        raise Refused(_("You don't have that card."))
    elif not legality.is_playable(state, seat, play.card):
        raise _why_not_playable(state, seat, play.card)
    if play.card.is_wild and play.color is None:
        raise Refused(_("Name a color for your wild card."))
    if play.color is not None and not play.card.is_wild:
        raise Refused(_("Only a wild card lets you name a color."))
    if not legality.swaps_hands(state.rules, play.card, len(hand) - len(play.under)):
        if play.target is not None:
            raise Refused(_("This play doesn't swap hands."))
    elif play.target is None or play.target == seat or play.target not in state.in_play:
        raise Refused(_("Pick another player to swap hands with."))


def _check_several(state: State, seat: int, cards: Cards) -> None:
    if not state.rules.multi_play:
        raise Refused(
            _("Cards are played one at a time at this table, and there is no color %(color)s."),
            color=quoted(cards[-1].code.lower()),
        )
    if not Counter(cards) <= Counter(state.hands[seat]):
        raise Refused(_("You don't have all of those cards."))
    if not all(card.is_number and card.face == cards[0].face for card in cards):
        raise Refused(_("Only cards of one number can be played together."))
    if seat != state.turn:
        raise Refused(_("You can only jump in with one card."))
    if state.drawn is not None:
        raise Refused(_("After drawing, you can only play the card you drew."))
    if not any(legality.is_playable(state, seat, card) for card in cards):
        raise _why_not_playable(state, seat, cards[-1])


def _check_call(state: State, seat: int) -> None:
    if state.rules.uno_call == "off":
        raise Refused(_("Nobody has to call UNO at this table."))
    if seat in state.called:
        raise Refused(_("You have already called UNO."))
    if state.exposed != seat:
        raise Refused(_("Call UNO as you play down to one card, or right after."))


def _check_catch(state: State, seat: int, target: int) -> None:
    if target == seat:
        raise Refused(_("You can't catch yourself."))
    if target in state.side(seat):
        raise Refused(_("You can't catch your partner."))
    if target in state.called:
        raise Refused(_("Too late: they have called UNO."))
    if state.exposed != target:
        raise Refused(_("That player can't be caught right now."))


def _why_not_playable(state: State, seat: int, card: Card) -> Refused:
    color = Text(_COLOR_NAMES[state.color])
    if legality.is_barred_finish(state, seat, card):
        return Refused(_("Your last card has to be a number."))
    if legality.fits_the_turn(state, card):
        return Refused(_("You can't play a +4 while you hold a %(color)s card."), color=color)
    if state.drawn is not None:
        return Refused(_("After drawing, you can only play the card you drew."))
    if state.pending:
        return _why_no_answer(state, color)
    needs = _NEEDS.get(state.top.face, _("Needs %(color)s or a %(number)s."))
    return Refused(needs, color=color, number=state.top.face)


def _why_no_answer(state: State, color: Text) -> Refused:
    if not state.rules.deflect:
        return Refused(_how_to_answer(state), count=state.pending, color=color)
    if state.rules.stacking == "off" and not state.sealed:
        return Refused(
            _("Answer with a Reverse or Skip that fits, or draw %(count)s cards."),
            count=state.pending,
        )
    return Refused(
        _("%(answers)s A Reverse or Skip that fits also works."),
        answers=Text(_how_to_answer(state), count=state.pending, color=color),
    )


def _how_to_answer(state: State) -> str:
    match state.rules.stacking, (state.deflected or state.top).face:
        case "off", _ if state.sealed:
            return _("Draw %(count)s cards, or challenge the +4.")
        case "off", _:
            return _("You have to draw %(count)s cards.")
        case "same", Face.DRAW_TWO:
            return _("Answer with a +2, or draw %(count)s cards.")
        case _, Face.DRAW_TWO:
            return _("Answer with a +2 or a +4, or draw %(count)s cards.")
        case "any", _:
            return _("Answer with a +4 or a %(color)s +2, or draw %(count)s cards.")
        case _:
            return _("Answer with a +4, or draw %(count)s cards.")


def _why_not_draw(state: State) -> Refused:
    if state.drawn is not None:
        return Refused(_("You have already drawn this turn."))
    if legality.has_to_play(state):
        return Refused(_("You can't draw while you hold a card that you can play."))
    return Refused(_("There are no cards left to draw."))


def _why_not_pass(state: State) -> Refused:
    if state.drawn is not None:
        return Refused(_("You have to play the card you drew."))
    if state.pending:
        return Refused(_("You can't pass while you owe %(count)s cards."), count=state.pending)
    if legality.may_draw(state):
        return Refused(_("Play a card or draw one first."))
    if legality.has_cards_to_draw(state):
        return Refused(_("You hold a card that you can play, so you have to play."))
    return Refused(_("There is nothing left to draw, so you have to play."))


def _why_not_challenge(state: State) -> Refused:
    if state.rules.wild4 != "challenge":
        return Refused(_("There are no challenges at this table."))
    if state.deflected:
        return Refused(_("Cards that were sent back or passed on can't be challenged."))
    return Refused(_("You can only challenge a +4 that was just played on you."))
