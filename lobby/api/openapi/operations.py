"""Each route: what it is for, the shapes that it takes and gives, and how it can fail."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import Any, Literal

from django import forms

from game.runtime.playback import Outline

from ...forms.finding import RoomFilterForm
from ...forms.paging import HistoryForm
from .. import answers
from ..bodies import GuestBody, JsonForm, QuickPlayBody, RoomBody
from ..queries import StepsQuery


@dataclass(frozen=True)
class Operation:
    """`name` is its operationId. `errors` are codes besides those of its token, body and query."""

    name: str
    summary: str
    answer: Any
    status: HTTPStatus = HTTPStatus.OK
    token: Literal["needed", "unless open", "unused"] = "needed"
    body: type[JsonForm] | None = None
    query: type[forms.Form] | None = None
    errors: tuple[str, ...] = ()


OF_A_MATCH = ("not_allowed", "not_found", "not_finished", "rate_limited")

OPERATIONS = {
    "POST /api/v1/guests": Operation(
        "new_guest",
        "Make a guest and its token",
        answers.NewGuest,
        HTTPStatus.CREATED,
        token="unused",
        body=GuestBody,
        errors=("csrf_failed", "rate_limited"),
    ),
    "GET /api/v1/me": Operation("whoami", "Say who you are, and where you have a seat", answers.Me),
    "GET /api/v1/me/matches": Operation(
        "my_matches",
        "List your finished matches, newest first",
        answers.PlayedMatches,
        query=HistoryForm,
    ),
    "GET /api/v1/rooms": Operation(
        "list_rooms",
        "List the public rooms, newest first",
        answers.Rooms,
        token="unused",
        query=RoomFilterForm,
    ),
    "POST /api/v1/rooms": Operation(
        "new_room",
        "Make a room, with you as its host in seat 0",
        answers.RoomAddress,
        HTTPStatus.CREATED,
        body=RoomBody,
        errors=("rate_limited",),
    ),
    "POST /api/v1/quick-play": Operation(
        "quick_play",
        "Hold a seat in a public room of a card game, opening one if need be",
        answers.RoomAddress,
        body=QuickPlayBody,
        errors=("rate_limited",),
    ),
    "POST /api/v1/arenas": Operation(
        "play_now",
        "Hold a seat in a public arena, opening one if need be",
        answers.HeldSeat,
        errors=("rate_limited",),
    ),
    "GET /api/v1/arenas/{code}": Operation(
        "find_arena",
        "Check that a code is an arena's",
        answers.RoomAddress,
        errors=("bad_message", "not_found", "rate_limited"),
    ),
    "GET /api/v1/matches/{match_id}/record": Operation(
        "match_record",
        "Download a finished match's record",
        answers.Record,
        token="unless open",
        errors=OF_A_MATCH,
    ),
    "GET /api/v1/matches/{match_id}/replay": Operation(
        "match_outline",
        "Outline a finished match: its players, rounds and length",
        Outline,
        token="unless open",
        errors=OF_A_MATCH,
    ),
    "GET /api/v1/matches/{match_id}/steps": Operation(
        "match_steps",
        "Read a finished match's moves, each with the table after it",
        answers.Steps,
        token="unless open",
        query=StepsQuery,
        errors=OF_A_MATCH,
    ),
    "POST /api/v1/matches/{match_id}/share": Operation(
        "share_match",
        "Get the link that opens a match to anyone, making it if need be",
        answers.Link,
        errors=OF_A_MATCH,
    ),
    "DELETE /api/v1/matches/{match_id}/share": Operation(
        "stop_sharing_match",
        "Take a private match's link back",
        None,
        HTTPStatus.NO_CONTENT,
        errors=OF_A_MATCH,
    ),
    "GET /api/v1/openapi.json": Operation(
        "openapi", "Describe the API", dict[str, Any], token="unused"
    ),
}

FIELDS = {
    "name": "What the table calls this player. It need not be unique.",
    "game": "The game's slug.",
    "rules": "Options of that game. Any left out has its default, which is the official rule.",
    "public": "Lists the room. False by default.",
    "turn_seconds": "0, the default, is untimed.",
    "seats": "The most who can play; by default the game's most.",
    "watchers": "False turns away whoever gets no seat. True by default.",
    "teaching": "Shows watchers every hand. False by default.",
    "free_seats": "Only rooms with a seat to take now.",
    "page": "Counted from 1.",
    "before": "Where the page starts. Take it from `next`.",
    "view": "A seat's number, `watcher` (the default) or `all`, which adds `hands`.",
    "first": "The number of the first step; by default 0, the first deal.",
    "count": "How many steps; by default the most.",
    "share": "The key of a shared link, which stands in for a token.",
    "code": "The room's six characters, in any letter case.",
    "match_id": "The `match` of the socket's `state` messages.",
}
