from typing import Any

from django.urls import re_path

from game.consumers.address import is_switched_on
from game.consumers.hot_seat import HotSeatConsumer
from game.consumers.screen import ScreenConsumer
from game.consumers.table import TableConsumer


async def room_socket(scope: dict[str, Any], receive: Any, send: Any) -> None:
    consumer = ScreenConsumer() if is_switched_on(scope, "tv") else TableConsumer()
    await consumer(scope, receive, send)


websocket_urlpatterns = [
    re_path(r"^ws/v1/rooms/(?P<code>[^/]+)/?$", room_socket),  # type: ignore[arg-type]
    re_path(r"^ws/v1/local/(?P<code>[^/]+)/?$", HotSeatConsumer.as_asgi()),
]
