"""Turning a move down, with the reason in a player's words."""

from game.engines.core import Refused
from game.engines.core import gettext_noop as _

from .cards import WILD
from .legality import playable_from, plays
from .moves import Action, Discard, Play, Source, Stock
from .state import State


def check_move(state: State, seat: int, action: Action) -> None:
    """Raise Refused unless the seat may do this now."""
    _check_seat(state, seat)
    if state.is_round_over:
        raise Refused(_("The round is over."))
    if seat != state.turn:
        raise Refused(_("It's not your turn."))
    if isinstance(action, Play):
        _check_play(state, action)
    elif isinstance(action, Discard):
        _check_discard(state, action)
    elif state.hands[seat]:
        raise Refused(_("You can't pass while you hold a card. Discard one to end your turn."))
    elif any(plays(state)):
        raise Refused(_("With an empty hand, you have to play if you can."))


def _check_seat(state: State, seat: int) -> None:
    if not 0 <= seat < state.seats:
        raise Refused(_("There is no seat %(seat)s at this table."), seat=seat)


def _check_play(state: State, play: Play) -> None:
    card = playable_from(state).get(play.source)
    if card is None:
        raise _why_not_from(state, play.source)
    needs = state.builds[play.pile].needs(state.rules.bidirectional)
    if card != WILD and int(card) not in needs:
        raise _what_it_needs(needs)
    has_choice = card == WILD and len(needs) > 1
    if has_choice and play.way is None:
        raise Refused(_("Say whether your wild starts the pile up from 1 or down from 12."))
    if play.way is not None and not has_choice:
        raise Refused(_("Only a wild that starts a two-way pile says up or down."))


def _check_discard(state: State, discard: Discard) -> None:
    if discard.card not in state.hands[state.turn]:
        raise Refused(_("You don't have that card."))
    _check_own_side(state, discard.onto.seat)
    if discard.onto.seat not in state.reach(state.turn).discard_to:
        raise Refused(_("At this table you can't discard to a partner."))


def _check_own_side(state: State, owner: int) -> None:
    _check_seat(state, owner)
    if owner not in state.side(state.turn):
        raise Refused(_("You can't use an opponent's piles."))


def _why_not_from(state: State, source: Source) -> Refused:
    if isinstance(source, str):
        return Refused(_("You don't have that card."))
    _check_own_side(state, source.seat)
    reach = state.reach(state.turn)
    if isinstance(source, Stock):
        if source.seat not in reach.stocks:
            return Refused(_("At this table you can't play a partner's stock."))
    elif source.seat not in reach.discards:
        return Refused(_("At this table you can't play a partner's discards."))
    return Refused(_("That pile is empty."))


def _what_it_needs(needs: tuple[int, ...]) -> Refused:
    if len(needs) > 1:
        return Refused(_("That pile needs a 1 or a 12."))
    if needs[0] in (8, 11):
        return Refused(_("That pile needs an %(number)s."), number=needs[0])
    return Refused(_("That pile needs a %(number)s."), number=needs[0])
