"""The ways in which a request is turned down. `code` is what the API and the socket report."""

from django.utils.translation import gettext

from game.engines.core import Refused, Text
from game.engines.core import gettext_noop as _


class BadMessage(Refused):
    code = "bad_message"


class NotAllowed(Refused):
    code = "not_allowed"


class OnlyForCards(NotAllowed):
    def __init__(self) -> None:
        super().__init__(_("That is for card games, and can't be done in an arena."))


class Stale(Refused):
    code = "stale"

    def __init__(self) -> None:
        super().__init__(_("The game moved on before your move arrived. Have another look."))


class Unavailable(Refused):
    code = "unavailable"
    close_code = 4503

    def __init__(self) -> None:
        super().__init__(_("The server can't save that right now. Try again in a moment."))


class ShutOut(NotAllowed):
    """This person can't be in the room at all, so their socket closes with `close_code`."""

    close_code: int
    reason: str

    def __init__(self) -> None:
        super().__init__(self.reason)


class SignedOut(ShutOut):
    close_code = 4401
    reason = _("You are not signed in. Open the room's link again.")


class NoPlace(ShutOut):
    close_code = 4403
    reason = _("There is no free seat, and this room takes no watchers.")


class TooManyScreens(NoPlace):
    """A TV is told only the close code, and words it for itself."""


class RoomGone(ShutOut):
    close_code = 4404
    reason = _("This room is closed, or the code is wrong.")


class SeatMoved(ShutOut):
    close_code = 4409
    reason = _("Your seat has moved to another device.")


class Removed(ShutOut):
    close_code = 4410
    reason = _("The host took you out of this room.")


class Locked(ShutOut):
    close_code = 4423
    reason = _("The host has locked this room. Ask them to unlock it.")


def translate(text: Text) -> str:
    return text.render(gettext)


def explain(refusal: Refused) -> str:
    """Why, in the active language."""
    return translate(refusal.text)
