"""Talk at the table."""

from game.models import ChatLine

from .names import clean_chat
from .roster import changing


def say(room_id: int, player_id: int, text: str) -> None:
    line = clean_chat(text)
    # As a change to the room, lines commit in the order of their ids, so a reader skips none.
    with changing(room_id) as roster:
        member = roster.require_voice(player_id)
        ChatLine.objects.create(room=roster.room, player_id=player_id, name=member.name, text=line)
