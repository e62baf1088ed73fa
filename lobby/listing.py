"""What anyone may know about a room from outside it."""

import hashlib
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from django.core.paginator import Page
from django.utils.translation import gettext

from game.avatars import generated_avatar
from game.engines.catalog import GAMES
from game.engines.core import Game, in_turn, preset_of
from game.models import Room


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
    def engine(self) -> Game[Any]:
        return GAMES[self.game]

    @property
    def has_free_seat(self) -> bool:
        return self.status == Room.Status.WAITING and self.seated < self.capacity

    @property
    def rules_label(self) -> str:
        if preset := preset_of(self.engine, self.rules):
            return gettext(self.engine.presets[preset].label)
        return gettext("House rules")


class HotSeatCard(RoomCard):
    """A match on one device, which is listed for that device alone."""

    hot_seat = True

    @property
    def engine(self) -> Game[Any]:
        return in_turn(super().engine)


@dataclass(frozen=True)
class RoomList:
    """One page of public rooms."""

    cards: list[RoomCard]
    page: int
    pages: int

    @classmethod
    def of(cls, page: "Page[Room]") -> Self:
        return cls([RoomCard.of(room) for room in page], page.number, page.paginator.num_pages)

    @property
    def fingerprint(self) -> str:
        """Changes whenever the list would look different."""
        return hashlib.sha256(ascii(self).encode()).hexdigest()[:16]
