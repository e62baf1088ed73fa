"""What is stored about rooms and matches. The database is the truth; only services write it."""

from .chat import ChatLine, ChatReport
from .looks import Look
from .matches import Match, Move, Result
from .presence import Connection, Lease, Process, Screen
from .rooms import Member, Room, Seat, SeatPass

__all__ = [
    "ChatLine",
    "ChatReport",
    "Connection",
    "Lease",
    "Look",
    "Match",
    "Member",
    "Move",
    "Process",
    "Result",
    "Room",
    "Screen",
    "Seat",
    "SeatPass",
]
