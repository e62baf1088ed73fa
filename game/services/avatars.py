"""Which avatar each person wears in a room."""

from game.avatars import AVATARS, generated_avatar
from game.engines.core import gettext_noop as _
from game.models import Member

from .errors import BadMessage
from .people import Person
from .roster import Roster, changing
from .traces import revising


def choose(room_id: int, player: Person, pick: str) -> None:
    """For this room and later ones. A blank pick asks for a generated avatar."""
    if pick and pick not in dict(player.avatar_choices()):
        raise BadMessage(_("Choose one of these avatars: %(names)s."), names=", ".join(AVATARS))
    with changing(room_id) as roster:
        player.pick_avatar(pick)
        dress(roster, roster.member(player.pk), pick)


def retire(player_id: int, photo: str) -> None:
    """Take a player's photo off them, and off any device that they moved a seat to."""
    visited = Member.objects.filter(player=player_id).values("room")
    worn = Member.objects.filter(room__in=visited, avatar=photo)
    for room_id in sorted(set(worn.values_list("room", flat=True))):
        with revising(room_id):
            worn.filter(room=room_id).update(avatar="", picked_avatar=False)


def dress(roster: Roster, member: Member, pick: str) -> None:
    """A generated avatar is kept, unless someone took it while its wearer was out of the room."""
    here = roster.player_ids()
    others = [one for one in roster.members.values() if one.player_id in here and one != member]
    worn = [one.get_avatar() for one in others]
    is_theirs = member.player_id in here or member.avatar not in worn
    kept = member.avatar if is_theirs and not member.picked_avatar else ""
    look = pick or kept or generated_avatar(member.player_id, worn), bool(pick)
    if look != (member.avatar, member.picked_avatar):
        member.avatar, member.picked_avatar = look
        member.save()
