"""Looking up a room's code, which is all that keeps a private room private."""

from game.models import Member, Room
from game.services.rooms import find_room

from .asker import Asker, RateLimited
from .rates import WRONG_CODES


def try_code(asker: Asker, code: str) -> Room | None:
    """The open room with this code. A wrong code costs a token.

    With none left a right code is refused just as a wrong one is, except to those who have been
    in that room.
    """
    room = find_room(code)
    try:
        if room is None:
            asker.take(WRONG_CODES)
        else:
            asker.check(WRONG_CODES)
    except RateLimited:
        # Asked for a wrong code too, so that the two refusals take equally long.
        if not Member.objects.filter(room=room, player=asker.player_id).exists():
            raise
    return room
