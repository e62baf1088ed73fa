"""The JSON that the API answers with. These shapes and docstrings go into its description."""

from datetime import datetime
from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType

from game.engines.core import Value
from game.runtime.playback import Step


class Error(Struct):
    """Branch on `code`; `message` is for people. `fields` says what is wrong with each field."""

    code: str
    message: str
    fields: dict[str, list[str]] | UnsetType = UNSET


class Someone(Struct):
    id: int
    name: str


class NewGuest(Struct):
    """The token can't be read again."""

    token: str
    player: Someone


class RoomAddress(Struct):
    """The room's socket is `/ws/v1/rooms/CODE`, and `url` its page."""

    code: str
    url: str


class HeldSeat(RoomAddress):
    """`page` has the room's addresses, for the arena's own page."""

    page: dict[str, Any]


class ListedRoom(RoomAddress):
    """`seated` counts bots too, and `rules` has every option."""

    game: str
    status: str
    host: str
    host_avatar: str
    seated: int
    capacity: int
    turn_seconds: int
    watchers: bool
    teaching: bool
    rules: dict[str, Value]


class Rooms(Struct):
    """`next` is the following page's URL, or null on the last."""

    rooms: list[ListedRoom]
    next: str | None


class OwnRoom(RoomAddress):
    game: str
    status: str


class Me(Someone):
    """`rooms` are those in which you have a seat to come back to."""

    guest: bool
    rooms: list[OwnRoom]


class PlayedMatch(Struct):
    """How a match ended for you. An arena match has no `record` or `replay`."""

    id: int
    game: str
    public: bool
    ended_at: datetime | None
    players: list[str]
    seat: int
    place: int
    score: int
    won: bool
    ending: str
    record: str | None
    replay: str | None


class PlayedMatches(Struct):
    """`next` is the following page's URL, or null on the last."""

    matches: list[PlayedMatch]
    next: str | None


class Record(Struct):
    """What `unoproject replay` reads. A move's line is its seat, then the move."""

    format: int
    game: str
    rules: dict[str, Value]
    players: list[str]
    seed: str
    moves: list[str]


class Steps(Struct):
    """`next` is the `first` to ask for next, or null at the match's end."""

    steps: list[Step]
    next: int | None


class Link(Struct):
    """Anyone who has `url` may watch. `key` is its `share` parameter; a public match has none."""

    url: str
    key: str | None


class Health(Struct):
    status: Literal["ok", "degraded", "unavailable"]
    database: Literal["up", "down"]
    redis: Literal["up", "down"] | UnsetType = UNSET
