"""Who holds which seat of a card match, noted as it happens: a seat knows only its last holder."""

from django.utils import timezone

from game.engines.core import gettext_noop as _
from game.models import Match, Member, Room, Seat, Stint

from . import ratings
from .errors import NotAllowed
from .roster import Roster


def deal(roster: Roster, match: Match) -> None:
    """Who is rated is settled now, so that nobody can wait to log in until they are winning."""
    people = {one.player_id: one for one in roster.seats if one.player_id and not one.shared}
    rated = ratings.rated_among(match, people)
    Stint.objects.bulk_create(
        Stint(match=match, seat=seat.position, player_id=player, rated=player in rated)
        for player, seat in people.items()
    )


def take_over(roster: Roster, seat: Seat, member: Member) -> None:
    if match := _running(roster):
        latest = match.moves.values_list("number", flat=True).latest("number")
        match.stints.create(seat=seat.position, player_id=member.player_id, after_move=latest)


def move_to_device(roster: Roster, seat: Seat, player_id: int) -> None:
    """The result goes with the seat, unless a rating is at stake."""
    if (stint := _current(roster, seat)) and not stint.rated:
        stint.player_id = player_id
        stint.save()


def stand_up(roster: Roster, seat: Seat, member: Member) -> None:
    """Removing someone who has gone already changes nothing, for them or for the host."""
    if seat.left or not (stint := _current(roster, seat)):
        return
    stint.left_at = seat.away_since or timezone.now()
    stint.removed = member.standing == Member.Standing.REMOVED and not seat.is_played_by_bot
    stint.save()
    host = roster.seat_of(roster.room.host_id)
    if stint.removed and stint.rated and host and (hosts := _current(roster, host)):
        hosts.forfeited = hosts.rated
        hosts.save()


def is_rated(roster: Roster, seat: Seat | None) -> bool:
    """Whether someone's rating hangs on this seat of the running match."""
    stint = seat and _current(roster, seat)
    return bool(stint and stint.rated)


def require_host_at_stake(roster: Roster) -> None:
    """Cutting a rated match short costs rating, so a host with none could rescue a loser."""
    rivals = [seat for seat in roster.seats if not seat.is_played_by_bot and is_rated(roster, seat)]
    if len(rivals) > 1 and not is_rated(roster, roster.seat_of(roster.room.host_id)):
        raise NotAllowed(_("In a rated match, only a host who is rated in it can do that."))


def _running(roster: Roster) -> Match | None:
    return roster.room.match if roster.room.status == Room.Status.PLAYING else None


def _current(roster: Roster, seat: Seat) -> Stint | None:
    match = _running(roster)
    return match.stints.filter(seat=seat.position).last() if match else None
