"""What is stored about rooms and matches. The database is the truth; only services write it."""

from .chat import ChatLine
from .matches import Match, Move, Result
from .presence import Connection, Lease, Process, Screen
from .rooms import Member, Room, Seat, SeatPass

__all__ = [
    "ChatLine",
    "Connection",
    "Lease",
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
