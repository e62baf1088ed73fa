"""What anyone may know about a room from outside it."""

import hashlib
import threading
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Self

from django.core.paginator import Page

from game.avatars import generated_avatar
from game.engines.arena import ARENA
from game.engines.catalog import CATALOG, GAMES
from game.engines.core import Ruleset, in_turn
from game.models import Room

from .rule_words import rule_terms, rules_label

SHARED_SECONDS = 1.0


@dataclass(frozen=True)
class RoomCard:
    hot_seat: ClassVar[bool] = False

    code: str
    game: str
    status: str
    host: str
    host_avatar: str
    seated: int
    capacity: int
    turn_seconds: int
    watchers: bool
    teaching: bool
    rules: dict[str, Any]

    @classmethod
    def of(cls, room: Room) -> Self:
        """A room from a list comes with its host's name and avatar and a count, to save queries."""
        if hasattr(room, "seated") and hasattr(room, "host_name") and hasattr(room, "host_avatar"):
            host, avatar, seated = room.host_name, room.host_avatar, room.seated
        else:
            host, seated = room.host and room.host.get_short_name(), room.seats.count()
            hosts = room.members.filter(player=room.host)
            avatar = hosts.values_list("avatar", flat=True).first()
        return cls(
            code=room.code,
            game=room.game,
            status=room.status,
            host=host or "",
            host_avatar=(avatar or generated_avatar(room.host_id)) if room.host_id else "",
            seated=seated,
            capacity=room.capacity,
            turn_seconds=room.turn_seconds,
            watchers=room.watchers,
            teaching=room.teaching,
            rules=room.rules,
        )

    @property
    def ruleset(self) -> Ruleset:
        return CATALOG[self.game]

    @property
    def is_arena(self) -> bool:
        return self.game == ARENA.slug

    @property
    def has_free_seat(self) -> bool:
        takes_players = self.status == Room.Status.WAITING or self.is_arena
        return takes_players and self.seated < self.capacity

    @property
    def rules_label(self) -> str:
        return rules_label(self.ruleset, self.rules)

    @property
    def terms(self) -> list[str]:
        return rule_terms(self.ruleset, self.rules)


class HotSeatCard(RoomCard):
    """A match on one device, which is listed for that device alone."""

    hot_seat = True

    @property
    def ruleset(self) -> Ruleset:
        return in_turn(GAMES[self.game])


@dataclass(frozen=True)
class RoomList:
    """One page of public rooms."""

    cards: list[RoomCard]
    page: int
    pages: int

    @classmethod
    def of(cls, page: "Page[Room]") -> Self:
        return cls([RoomCard.of(room) for room in page], page.number, page.paginator.num_pages)

    @cached_property
    def fingerprint(self) -> str:
        """Changes whenever the list would look different."""
        return hashlib.sha256(ascii(self).encode()).hexdigest()[:16]


class RecentLists:
    """Open pages share a reading, so the database's work doesn't grow with their number."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._lists: dict[Hashable, RoomList] = {}
        self._stale_at = 0.0
        self._lock = threading.Lock()

    def get(self, choice: Hashable, read: Callable[[], RoomList]) -> RoomList:
        with self._lock:
            if self._clock() >= self._stale_at:
                self._lists, self._stale_at = {}, self._clock() + SHARED_SECONDS
            lists = self._lists
        # Read outside the lock, or every page would queue behind a database that is away.
        if choice not in lists:
            lists[choice] = read()
        return lists[choice]
