"""How many may play, who plays together, and whose piles a seat may use."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from game.engines.core import Refused
from game.engines.core import gettext_noop as _

from .options import HouseRules

MIN_SEATS = 2
MAX_SEATS = 8
FEWEST_TEAMS = 2

_SEATS_FOR_TEAMS = {
    2: _("Teams of two take 4, 6 or 8 players."),
    3: _("Teams of three take exactly 6 players."),
    4: _("Teams of four take exactly 8 players."),
}


class Reach(NamedTuple):
    """The seats whose piles one seat may use, itself among them."""

    stocks: Sequence[int]
    discards: Sequence[int]
    discard_to: Sequence[int]


def check_seats(rules: HouseRules, seats: int) -> None:
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise Refused(_("Skip-Bo takes %(min)s to %(max)s players."), min=MIN_SEATS, max=MAX_SEATS)
    if rules.partners and seats != _team_count(rules, seats) * rules.team_size:
        raise Refused(_SEATS_FOR_TEAMS[rules.team_size])


def teams(rules: HouseRules, seats: int) -> list[list[int]]:
    """With seats still to come, these are the fewest teams that have room for everyone."""
    count = _team_count(rules, seats)
    if not rules.partners or count * rules.team_size > MAX_SEATS:
        return []
    return [list(range(first, seats, count)) for first in range(min(seats, count))]


def side(rules: HouseRules, seats: int, seat: int) -> Sequence[int]:
    """The seat with all its partners, rising. Teams sit in alternation."""
    stride = seats // rules.team_size if rules.partners else seats
    return range(seat % stride, seats, stride)


def reach(rules: HouseRules, seats: int, seat: int) -> Reach:
    team, alone = side(rules, seats, seat), (seat,)
    return Reach(
        stocks=team if rules.partner_stock else alone,
        discards=team if rules.partner_discards else alone,
        discard_to=team if rules.discard_to_partner else alone,
    )


def _team_count(rules: HouseRules, seats: int) -> int:
    return max(FEWEST_TEAMS, ceil(seats / rules.team_size))
