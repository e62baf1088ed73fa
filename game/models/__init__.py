"""What is stored about rooms and matches. The database is the truth; only services write it."""

from .chat import ChatLine, ChatReport
from .looks import Look
from .matches import Match, Move
from .presence import Connection, Lease, Process, Screen
from .results import Result, Stint
from .rooms import Member, Room, Seat, SeatPass
from .shares import Share
from .standings import Standing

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
    "Share",
    "Standing",
    "Stint",
]
