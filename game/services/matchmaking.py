"""What quick play and the arena's Play now have in common: a seat, held while a page loads."""

from django.db import connection

from . import avatars, seats
from .people import Person
from .roster import Roster

TURN_TAKING_LOCK = 0x6172656E61


def wait_for_turn() -> None:
    """Or people who ask together would each open a room. SQLite has one writer as it is."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [TURN_TAKING_LOCK])


def hold_seat(roster: Roster, player: Person) -> None:
    """Their own if they have one, else a new one. Raises ShutOut if they can't be in this room."""
    if not roster.is_seated(player.pk):
        member = roster.sign_in(player.pk, player.get_short_name())
        avatars.dress(roster, member, player.avatar)
        seats.hold(roster, member)
    roster.require_welcome(player.pk)
