"""What an arena's owner and the other processes tell each other. Any of it may be lost."""

from dataclasses import astuple
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from game.engines.arena import Input, PlayAgain, Respawn
from game.engines.arena.snapshots import Snapshot

# After this long without a letter, either side takes the other for gone.
SILENCE_SECONDS = 1.0

Order = Input | Respawn | PlayAgain
_ORDERS: tuple[type[Order], ...] = (Input, Respawn, PlayAgain)


class Run(NamedTuple):
    """One simulation of a room: under which term of the lease, and which in that term."""

    term: int
    number: int


class Tick(Struct, tag="tick", array_like=True, frozen=True):
    """From the owner: a snapshot, and all that is needed to answer a request without asking.

    `uprooted` are the players whose match an owner's death or a fault has lately cut short.
    """

    room_id: int
    run: Run
    number: int
    snapshot: Snapshot
    players: frozenset[int]
    may_respawn: frozenset[int]
    may_go_on: bool
    uprooted: frozenset[int]

    def follows(self, other: "Tick") -> bool:
        return self.number == other.number + 1 and self.run == other.run


class Report(Struct, tag="report", array_like=True, frozen=True):
    """To the owner: who has a socket here, and what they have asked since the last report."""

    room_id: int
    present: frozenset[int]
    packed_orders: list[tuple[int, tuple[Any, ...]]]

    @classmethod
    def of(cls, room_id: int, present: frozenset[int], orders: list[Order]) -> "Report":
        return cls(room_id, present, [(_ORDERS.index(type(one)), astuple(one)) for one in orders])

    @property
    def orders(self) -> list[Order]:
        return [_ORDERS[kind](*fields) for kind, fields in self.packed_orders]


seal = msgspec.msgpack.Encoder().encode
unseal = msgspec.msgpack.Decoder(Tick | Report).decode
