"""A table is over a hundred small files, whose headers would be a fifth of its weight."""

from collections.abc import Awaitable, Callable
from typing import Any

Headers = list[tuple[bytes, bytes]]

# The ETag does the date's job, and these files link to nothing but each other.
NEEDLESS = (b"last-modified", b"referrer-policy")
# A module is always read as UTF-8, and another script in its page's encoding, which is that too.
SCRIPT = b"text/javascript"


class LeanStaticHeaders:
    """ASGI middleware that leaves out of a static file's answer what no browser needs there."""

    def __init__(self, app: Callable[..., Awaitable[None]], prefix: str) -> None:
        self._app, self._prefix = app, prefix

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        async def send_lean(message: dict[str, Any]) -> None:
            is_file = message["type"] == "http.response.start" and message["status"] == 200
            await send(message | {"headers": _lean(message["headers"])} if is_file else message)

        is_static = scope["path"].startswith(self._prefix)
        await self._app(scope, receive, send_lean if is_static else send)


def _lean(headers: Headers) -> Headers:
    return [
        (name, SCRIPT if value.startswith(SCRIPT) else value)
        for name, value in headers
        if name.lower() not in NEEDLESS
    ]
