"""Reloads open pages. Each carries the edition it was made in, and a socket tells it the latest.

A socket, since a browser holds only six event streams or long polls to a host over all its tabs.
"""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.templatetags.static import static
from django.utils.html import format_html

View = Callable[[HttpRequest], HttpResponseBase]

SOCKET_PATH = "/ws/live-reload"
SCRIPT = (
    '<script type="module" src="{}" data-socket="{}" data-edition="{}" data-method="{}"></script>'
)


class Editions:
    """A process begins with an edition of its own, so that a restart reloads pages too."""

    def __init__(self) -> None:
        self.latest = secrets.token_hex(8)
        self.readers: dict[Reader, asyncio.AbstractEventLoop] = {}

    def advance(self) -> None:
        """May be called from any thread."""
        self.latest = secrets.token_hex(8)
        for reader, loop in self.readers.copy().items():
            asyncio.run_coroutine_threadsafe(reader.send(self.latest), loop)


editions = Editions()


class Reader(AsyncWebsocketConsumer):  # type: ignore[misc]
    channel_layer_alias = None

    async def connect(self) -> None:
        await self.accept()
        editions.readers[self] = asyncio.get_running_loop()
        await self.send(editions.latest)

    async def disconnect(self, code: int) -> None:
        editions.readers.pop(self, None)


class WithSocket:
    """ASGI middleware that answers the pages' live reload sockets."""

    def __init__(self, app: Callable[..., Awaitable[None]]) -> None:
        self._app, self._reader = app, Reader.as_asgi()

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        is_ours = scope["type"] == "websocket" and scope["path"] == SOCKET_PATH
        await (self._reader if is_ours else self._app)(scope, receive, send)


def with_script(get_response: View) -> View:
    """Middleware that adds the script to every whole page, so to none of htmx's fragments."""

    def respond(request: HttpRequest) -> HttpResponseBase:
        edition = editions.latest  # Taken first: a file may change while the page is made.
        response = get_response(request)
        if isinstance(response, HttpResponse) and _is_page(response):
            script = format_html(
                SCRIPT, static("live-reload.js"), SOCKET_PATH, edition, request.method
            )
            response.content = response.content.replace(b"</head>", f"{script}</head>".encode(), 1)
            response["Content-Length"] = len(response.content)
        return response

    return respond


def _is_page(response: HttpResponse) -> bool:
    return response.get("Content-Type", "").startswith("text/html")
