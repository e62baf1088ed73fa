"""Judging a person's move: the room's guards first, then the game's rules."""

from contextlib import suppress
from datetime import datetime, timedelta

from django.utils import timezone

from game import wire
from game.engines.core import Refused
from game.engines.core import gettext_noop as _
from game.models import Move
from game.services import moves
from game.services.errors import BadMessage, NotAllowed, Stale
from game.services.roster import Roster

from . import database
from .deadlines import awaited, clock_start, stalls_at
from .progress import Progress, Step
from .viewer import PlayerViewer


def judge(
    roster: Roster,
    progress: Progress | None,
    viewer: PlayerViewer,
    sent: wire.Move,
    arrived: datetime,
) -> Step:
    seat = viewer.require_seat(roster)
    if progress is None:
        raise NotAllowed(_("The match hasn't started yet."))
    require_unpaused(roster)
    game = progress.game
    move = game.spell(sent.move)
    is_current = progress.ordered.number <= sent.version <= progress.version
    if sent.match not in (None, progress.match.pk) or not (is_current or game.is_aside(move)):
        raise Stale
    step = progress.move(seat, move, Move.Source.PERSON, viewer.player_id, _storable(sent.id))
    held = game.hold(progress.state, seat, move)
    if held and arrived < clock_start(roster, progress) + timedelta(seconds=held):
        raise NotAllowed(_("Too soon. Give them a moment."))
    return step


def require_unpaused(roster: Roster) -> None:
    if roster.room.paused_at:
        raise NotAllowed(_("The game is paused. Resume it first."))


def require_round_over(progress: Progress | None) -> Progress:
    if progress is None or progress.turn is not None:
        raise NotAllowed(_("That is for when a round is over."))
    return progress


def require_stalling(roster: Roster, progress: Progress | None, position: int) -> int:
    """The person in this seat, if they have kept everyone waiting for a whole grace."""
    seat = roster.seat_at(position)
    if progress and seat.player_id and seat in awaited(roster, progress):
        since = stalls_at(roster, progress)
        if since and since <= timezone.now():
            return seat.player_id
    raise NotAllowed(_("A bot can step in only for someone who has kept everyone waiting."))


async def version_made_by(
    progress: Progress | None, viewer: PlayerViewer, sent: wire.Move
) -> int | None:
    """The version that this very move made when it was first sent, if it was."""
    # Only a move from before the rematch can be ahead of a table that has just been read.
    matches = 2 if progress and sent.version > progress.version else 1
    made = await database.call(
        moves.find_sent,
        viewer.room_id,
        viewer.player_id,
        _storable(sent.id),
        matches=matches,
        match_id=sent.match,
        up_to=progress.match.pk if progress else None,
    )
    if made is None:
        return None
    with suppress(Refused):
        if made.move == made.match.engine.spell(sent.move):
            return made.number
    raise BadMessage(_("That id was used for another move. Give each move its own."))


def _storable(client_id: str) -> str:
    """Postgres takes no NUL, and an id may hold anything."""
    return client_id.encode("unicode_escape").decode()
