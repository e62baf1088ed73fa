"""An id for each request and socket, and one line when it ends."""

import logging
import re
import secrets
import time
from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings
from django.urls import Resolver404, resolve

from game import log_context, meters

HEADER = b"x-request-id"
PLAIN_ID = re.compile(rb"[\w-]{8,64}")
ROOM_CODE = re.compile(r"[A-Za-z0-9]{6}")
NAMED_GROUP = re.compile(r"\(\?P(<\w+>)[^)]*\)")
ROUTINE = ("/healthz", "/metrics", "/release", settings.STATIC_URL)

Scope = dict[str, Any]
Message = dict[str, Any]

logger = logging.getLogger(__name__)


class LoggedRequests:
    """ASGI middleware. It logs a request's route and never its path, which may hold a token."""

    def __init__(self, app: Callable[..., Awaitable[None]]) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Any, send: Any) -> None:
        request_id = _request_id(scope)
        client = (scope.get("client") or [None])[0]
        log_context.begin(request_id=request_id.decode(), client=client)
        if scope["type"] == "http":
            await self._request(scope, receive, send, request_id)
        else:
            await self._socket(scope, receive, send)

    async def _request(self, scope: Scope, receive: Any, send: Any, request_id: bytes) -> None:
        began, is_routine = time.perf_counter(), scope["path"].startswith(ROUTINE)
        # A table loads over a hundred files, and every byte of theirs counts.
        named = [] if scope["path"].startswith(settings.STATIC_URL) else [(HEADER, request_id)]
        log_context.add(method=scope["method"], **_whereabouts(scope["path"]))

        async def noting(message: Message) -> None:
            if message["type"] == "http.response.start":
                message = message | {"headers": [*message["headers"], *named]}
                meters.REQUESTS.labels(f"{message['status'] // 100}xx").inc()
                level = logging.DEBUG if is_routine else logging.INFO
                facts = {"status": message["status"], "ms": _since(began)}
                logger.log(level, "Answered a request", extra=facts)
            await send(message)

        await self._app(scope, receive, noting)

    async def _socket(self, scope: Scope, receive: Any, send: Any) -> None:
        began, facts = time.perf_counter(), {}

        async def noting(message: Message) -> None:
            if message["type"] == "websocket.close":
                facts["close_code"] = message.get("code")
            await send(message)

        try:
            await self._app(scope, receive, noting)
        finally:
            logger.info("A socket closed", extra=facts | {"ms": _since(began)})


def _request_id(scope: Scope) -> bytes:
    """A proxy's own id ties its log to ours."""
    given: bytes = dict(scope["headers"]).get(HEADER, b"") if scope.get("is_proxied") else b""
    return given if PLAIN_ID.fullmatch(given) else secrets.token_hex(8).encode()


def _whereabouts(path: str) -> log_context.Facts:
    if path.startswith(settings.STATIC_URL):
        return {"route": f"{settings.STATIC_URL}<file>"}
    try:
        found = resolve(path)
    except Resolver404:
        return {}
    route = NAMED_GROUP.sub(r"\1", found.route).strip("^$").replace("\\", "")
    code = str(found.kwargs.get("code", ""))
    return {"route": f"/{route}", "room": code.upper() if ROOM_CODE.fullmatch(code) else None}


def _since(began: float) -> float:
    return round(1000 * (time.perf_counter() - began), 1)
