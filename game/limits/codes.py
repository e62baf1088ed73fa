"""Looking up a room's code, which is all that keeps a private room private."""

from game.models import Member, Room
from game.services.directory import find_room

from .asker import Asker
from .rates import WRONG_CODES


def try_code(asker: Asker, code: str) -> Room | None:
    """The open room with this code. A wrong code costs a token.

    With none left a right code is refused just as a wrong one is, except to those who have been
    in that room.
    """
    room = find_room(code)
    # Asked for a wrong code too, so that the two refusals take equally long.
    has_been_there = Member.objects.filter(room=room, player=asker.player_id).exists()
    if room is None:
        asker.take(WRONG_CODES)
    elif not has_been_there:
        asker.check(WRONG_CODES)
    return room
