"""Which avatar each person wears in a room."""

from game.avatars import AVATARS, generated_avatar
from game.engines.core import gettext_noop as _
from game.models import Member

from .errors import BadMessage
from .people import Person
from .roster import Roster, changing


def choose(room_id: int, player: Person, pick: str) -> None:
    """For this room and later ones. A blank pick asks for a generated avatar."""
    if pick and pick not in AVATARS:
        raise BadMessage(_("Choose one of these avatars: %(names)s."), names=", ".join(AVATARS))
    with changing(room_id) as roster:
        player.pick_avatar(pick)
        dress(roster, roster.member(player.pk), pick)


def dress(roster: Roster, member: Member, pick: str) -> None:
    """A generated avatar is kept, unless someone took it while its wearer was out of the room."""
    here = {one.player_id for one in roster.seats} | {one.player_id for one in roster.watchers()}
    others = [one for one in roster.members.values() if one.player_id in here and one != member]
    worn = [one.get_avatar() for one in others]
    is_theirs = member.player_id in here or member.avatar not in worn
    kept = member.avatar if is_theirs and not member.picked_avatar else ""
    look = pick or kept or generated_avatar(member.player_id, worn), bool(pick)
    if look != (member.avatar, member.picked_avatar):
        member.avatar, member.picked_avatar = look
        member.save()
