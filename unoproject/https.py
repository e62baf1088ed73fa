"""An https site behind a proxy that TRUSTED_PROXIES may not list, as on a hosted platform.

The server itself speaks only http, so without this it would redirect to https for ever. A stranger
who claims https gains nothing but to miss their own redirect.
"""

from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import urlsplit

from django.http.request import split_domain_port

from unoproject.hosts import is_loopback
from unoproject.proxies import SCHEMES, header_entries


class HttpsInFront:
    """ASGI middleware that sets the scope's `scheme`."""

    def __init__(self, app: Callable[..., Awaitable[None]], public_url: str) -> None:
        self._app = app
        self._public_host, _port = split_domain_port(urlsplit(public_url).netloc)

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        said = {entry.lower() for entry in header_entries(scope, b"x-forwarded-proto")} - {""}
        address = header_entries(scope, b"host")[0]
        host, _port = split_domain_port(address)
        is_direct = not said and is_loopback(host)
        if is_direct:
            scope = scope | {"headers": _as_from_https(scope["headers"], address)}
        if is_direct or said & {"https", "wss"} or (not said and host == self._public_host):
            scope = scope | {"scheme": SCHEMES[scope["type"], "https"]}
        await self._app(scope, receive, send)


def _as_from_https(headers: list[tuple[bytes, bytes]], address: str) -> list[tuple[bytes, bytes]]:
    """Browsers count loopback as secure, and so its own forms must pass the CSRF check."""
    plain, secure = ((b"origin", f"{scheme}://{address}".encode()) for scheme in ("http", "https"))
    return [secure if tuple(header) == plain else header for header in headers]
