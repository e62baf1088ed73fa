"""Bounds a request's body in size and time, before Django spools it."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings
from django.http import HttpResponse
from django.utils import translation
from django.utils.translation import gettext

from game.consumers.language import language_of
from lobby.api.protocol import ApiError, is_api

# Closing on a client that is still sending resets the connection, and it may miss the refusal.
MOST_DISCARDED_BYTES = 64 * 1024 * 1024

Scope = dict[str, Any]


class BoundedBodies:
    """ASGI middleware. Daphne reads a whole body before it calls this: see `on_daphne`."""

    def __init__(self, app: Callable[..., Awaitable[None]]) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Any, send: Any) -> None:
        if _declared_length(scope) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            await _answer(send, too_large(scope))
            return
        try:
            async with asyncio.timeout(settings.REQUEST_SECONDS):
                first = await _whole_body(receive)
        except TimeoutError:
            await _answer(send, too_slow(scope))
            return
        if first is None:
            await _answer(send, too_large(scope))
            return
        unread = [first]

        async def receive_again() -> Any:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send)


def too_large(scope: Scope) -> HttpResponse:
    with translation.override(language_of(scope)):
        message = gettext("That is too much to send. Keep a request under %(size)s KB.")
    size = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1024
    return _refusal(scope, ApiError("too_large", message % {"size": size}))


def too_slow(scope: Scope) -> HttpResponse:
    with translation.override(language_of(scope)):
        message = gettext("The request took too long to arrive. Send it again.")
    return _refusal(scope, ApiError("too_slow", message))


def as_bytes(response: HttpResponse) -> bytes:
    """For a server that refuses a request before the application has seen it."""
    status = f"HTTP/1.1 {response.status_code} {response.reason_phrase}\r\n"
    return status.encode() + response.serialize()


def _refusal(scope: Scope, error: ApiError) -> HttpResponse:
    response: HttpResponse = error.response()
    if not is_api(scope["path"]):
        response = HttpResponse(str(error), "text/plain; charset=utf-8", response.status_code)
    response["Content-Length"] = len(response.content)
    response["Connection"] = "close"
    return response


def _declared_length(scope: Scope) -> float:
    declared = dict(scope["headers"]).get(b"content-length", b"")
    return float(declared) if declared.isdigit() else 0


async def _whole_body(receive: Any) -> dict[str, Any] | None:
    """The body as one message, or the disconnect that cut it short. None if it is too large."""
    body = bytearray()
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if len(body) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return None
        if not message.get("more_body"):
            return {"type": "http.request", "body": bytes(body)}
    return dict(message)


async def _answer(send: Any, response: HttpResponse) -> None:
    headers = [(name.encode(), value.encode()) for name, value in response.items()]
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    await send({"type": "http.response.body", "body": response.content})
