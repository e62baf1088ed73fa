"""What the players of a chaos run sent and were told."""

import json
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple


class Moment(NamedTuple):
    """Later ones compare greater, since a room's matches have rising ids."""

    match: int = 0
    version: int = -1


@dataclass(eq=False)
class SentMove:
    """One move under one id, however many copies of it were sent."""

    player: int
    id: str
    chosen_at: Moment
    move: str
    copies: int = 0
    refusals: int = 0
    acks: list[int] = field(default_factory=list)
    refused_after_ack: str | None = None

    @property
    def is_surely_refused(self):
        """A copy that got no answer, or got `unavailable`, may have been stored."""
        return self.refusals == self.copies


@dataclass
class Ledger:
    moves: dict[str, SentMove] = field(default_factory=dict)
    views: set[tuple[Moment, int | None, int]] = field(default_factory=set)
    """Each state shown: its moment, its seat and the view's fingerprint."""
    sockets: list[list[Moment]] = field(default_factory=list)
    """For each socket, the latest that its player knew on connecting and then each state."""
    endings: dict[str, list[Moment]] = field(default_factory=dict)
    """By room code, where each player ended."""
    errors: Counter[str] = field(default_factory=Counter)
    surprises: list[str] = field(default_factory=list)
    """What no client should meet: an answer that nobody asked for, a final close code."""
    acknowledged: int = 0


def fingerprint(view):
    return hash(json.dumps(view, sort_keys=True))
