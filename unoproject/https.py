"""An https site behind a proxy that TRUSTED_PROXIES may not list, as on a hosted platform.

The server itself speaks only http, and a wrong guess would redirect to https for ever. So a request
counts as http only if a proxy says so. A stranger who claims https only misses their own redirect.
"""

from collections.abc import Awaitable, Callable
from typing import Any

from django.http.request import split_domain_port

from unoproject.hosts import is_loopback
from unoproject.proxies import SCHEMES, header_entries


class HttpsInFront:
    """ASGI middleware that sets the scope's `scheme`."""

    def __init__(self, app: Callable[..., Awaitable[None]]) -> None:
        self._app = app

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        said = {entry.lower() for entry in header_entries(scope, b"x-forwarded-proto")}
        # An inner proxy may say http of its own hop. Browsers send this header only over https.
        is_plain = said == {"http"} and not any(header_entries(scope, b"sec-fetch-mode"))
        if not is_plain:
            scheme = SCHEMES[scope["type"], "https"]
            scope = scope | {"scheme": scheme, "headers": _with_loopback_as_https(scope)}
        await self._app(scope, receive, send)


def _with_loopback_as_https(scope: dict[str, Any]) -> list[tuple[bytes, bytes]]:
    """Browsers count loopback as secure, and so its own forms must pass the CSRF check."""
    headers: list[tuple[bytes, bytes]] = scope["headers"]
    address = header_entries(scope, b"host")[0]
    if not is_loopback(split_domain_port(address)[0]):
        return headers
    plain, secure = ((b"origin", f"{scheme}://{address}".encode()) for scheme in ("http", "https"))
    return [secure if tuple(header) == plain else header for header in headers]
