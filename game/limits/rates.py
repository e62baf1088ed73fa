"""Every rate limit. docs/limits.md shows this table, and a test keeps the two alike.

An address is sized for thirty people, and moves for a program that never pauses.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from django.conf import settings

from game.engines.core import gettext_noop as _


class Per(StrEnum):
    SOCKET = "socket"
    PLAYER = "player"
    ADDRESS = "address"
    ACCOUNT = "account"
    ACCOUNT_AND_ADDRESS = "account and address"


class Rate(NamedTuple):
    burst: int
    per_minute: int


@dataclass(frozen=True, eq=False)
class Limit:
    """Something that is counted. Doing it takes a token from each of its buckets, or from none."""

    name: str
    rates: dict[Per, Rate]
    refusal: str


MOVES = Limit(
    "moves",
    {Per.SOCKET: Rate(800, 4800), Per.PLAYER: Rate(1600, 9600), Per.ADDRESS: Rate(8000, 48000)},
    _("Too many moves at once. Wait %(seconds)s s, then send this one again."),
)
CHAT = Limit(
    "chat",
    {Per.SOCKET: Rate(10, 60), Per.PLAYER: Rate(12, 60), Per.ADDRESS: Rate(120, 600)},
    _("You are chatting too fast. Wait %(seconds)s s, then say it again."),
)
REACTIONS = Limit(
    "reactions",
    {Per.SOCKET: Rate(6, 40), Per.PLAYER: Rate(8, 40), Per.ADDRESS: Rate(180, 900)},
    _("You are reacting too fast. Wait %(seconds)s s, then try again."),
)
REPORTS = Limit(
    "chat reports",
    {Per.PLAYER: Rate(6, 2), Per.ADDRESS: Rate(30, 10)},
    _("You have reported a lot of messages. Wait %(seconds)s s, then try again."),
)
OTHER_REQUESTS = Limit(
    "other requests",
    {Per.SOCKET: Rate(300, 1800), Per.PLAYER: Rate(600, 3600), Per.ADDRESS: Rate(3000, 18000)},
    _("Too many requests at once. Wait %(seconds)s s, then try again."),
)
REFUSED_REQUESTS = Limit(
    "refused requests",
    {Per.SOCKET: Rate(500, 600)},
    _("This connection sent far too much. Wait %(seconds)s s, then connect again."),
)
# An input is never answered, so it has no refusal.
INPUTS = Limit("inputs", {Per.SOCKET: Rate(30, 1800)}, "")
DROPPED_INPUTS = Limit("dropped inputs", {Per.SOCKET: Rate(2000, 6000)}, REFUSED_REQUESTS.refusal)
JOINS = Limit(
    "joins",
    {
        Per.PLAYER: Rate(40, 60),
        Per.ADDRESS: Rate(settings.RATE_LIMIT_CAPACITY, 2 * settings.RATE_LIMIT_CAPACITY),
    },
    _("Too many connections at once. Wait %(seconds)s s, then connect again."),
)
WRONG_CODES = Limit(
    "wrong room codes",
    {Per.PLAYER: Rate(15, 6), Per.ADDRESS: Rate(40, 12)},
    _("Too many wrong room codes. Wait %(seconds)s s, and check yours with your host."),
)
GUESTS = Limit(
    "guests",
    {Per.ADDRESS: Rate(90, 30)},
    _("Too many new players have come from your network. Wait %(seconds)s s, then try again."),
)
ROOMS = Limit(
    "new rooms",
    {Per.PLAYER: Rate(20, 12), Per.ADDRESS: Rate(60, 30)},
    _("Too many new rooms. Use one that you have, or wait %(seconds)s s and try again."),
)
EXPORTS = Limit(
    "history exports",
    {Per.PLAYER: Rate(10, 4), Per.ADDRESS: Rate(40, 10)},
    _("Too many downloads. Wait %(seconds)s s, then try again."),
)
RULE_SETS = Limit(
    "rule sets",
    {Per.PLAYER: Rate(30, 12), Per.ADDRESS: Rate(90, 30)},
    _("Too many changes to rule sets. Wait %(seconds)s s, then try again."),
)
SIGNUPS = Limit(
    "sign-ups",
    {Per.ADDRESS: Rate(40, 6)},
    _("Too many sign-ups from your network. Play as a guest, or try again in %(seconds)s s."),
)
LOGINS = Limit(
    "logins",
    {Per.ADDRESS: Rate(60, 20)},
    _("Too many logins from your network. Wait %(seconds)s s, then try again."),
)
# One address runs out long before the account does, so it can't lock the owner out.
WRONG_PASSWORDS = Limit(
    "wrong passwords",
    {Per.ACCOUNT_AND_ADDRESS: Rate(5, 1), Per.ACCOUNT: Rate(30, 2)},
    _("Too many wrong passwords. Wait %(seconds)s s, then try again."),
)
# Its account is the address that the mail goes to, so that nobody's inbox can be flooded.
MAILS = Limit(
    "mails",
    {Per.ACCOUNT: Rate(3, 1), Per.PLAYER: Rate(5, 1), Per.ADDRESS: Rate(20, 2)},
    _("Too many mails. Look in your inbox and spam folder, or try again in %(seconds)s s."),
)
ACCOUNT_CHANGES = Limit(
    "account changes",
    {Per.PLAYER: Rate(10, 4), Per.ADDRESS: Rate(60, 20)},
    OTHER_REQUESTS.refusal,
)
