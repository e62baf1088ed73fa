from contextlib import suppress
from typing import Any

from django.urls import re_path

from game.consumers.address import is_switched_on
from game.consumers.arena import ArenaConsumer
from game.consumers.hot_seat import HotSeatConsumer
from game.consumers.room import RoomConsumer
from game.consumers.screen import ScreenConsumer
from game.consumers.table import TableConsumer
from game.runtime import database
from game.services.directory import find_room
from game.services.errors import Unavailable


async def room_socket(scope: dict[str, Any], receive: Any, send: Any) -> None:
    consumer = await _consumer_for(scope)
    await consumer(scope, receive, send)


async def _consumer_for(scope: dict[str, Any]) -> RoomConsumer[Any]:
    """Only a guess: the consumer finds the room for itself, and makes every refusal."""
    if is_switched_on(scope, "tv"):
        return ScreenConsumer()
    with suppress(Unavailable):
        room = await database.call(find_room, scope["url_route"]["kwargs"]["code"])
        if room and room.is_arena:
            return ArenaConsumer()
    return TableConsumer()


websocket_urlpatterns = [
    re_path(r"^ws/v1/rooms/(?P<code>[^/]+)/?$", room_socket),  # type: ignore[arg-type]
    re_path(r"^ws/v1/local/(?P<code>[^/]+)/?$", HotSeatConsumer.as_asgi()),
    # Any other address is a room that doesn't exist.
    re_path(r"", room_socket, {"code": ""}),  # type: ignore[arg-type]
]
