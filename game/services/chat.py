"""Talk at the table."""

from game.engines.core import gettext_noop as _
from game.models import ChatLine

from .errors import NotAllowed
from .names import clean_chat
from .roster import changing


def say(room_id: int, player_id: int, text: str) -> None:
    line = clean_chat(text)
    # As a change to the room, lines commit in the order of their ids, so a reader skips none.
    with changing(room_id) as roster:
        member = roster.member(player_id)
        if member.muted:
            raise NotAllowed(_("The host has muted you."))
        ChatLine.objects.create(room=roster.room, player_id=player_id, name=member.name, text=line)
