"""Who is behind a proxy. Anyone can send its headers, so they count only from TRUSTED_PROXIES."""

import re
from collections.abc import Awaitable, Callable, Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address
from typing import Any

Address = IPv4Address | IPv6Address

SCHEMES = {
    ("http", "http"): "http",
    ("http", "https"): "https",
    ("websocket", "http"): "ws",
    ("websocket", "https"): "wss",
}
WITH_PORT = re.compile(r"\[(.+)\](?::\d+)?|([\d.]+):\d+")


class BehindProxies:
    """ASGI middleware that corrects the scope's `client` and `scheme`, for all that reads them."""

    def __init__(
        self, app: Callable[..., Awaitable[None]], trusted: Sequence[IPv4Network | IPv6Network]
    ) -> None:
        self._app = app
        self._trusted = trusted

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        peer = _address(scope["client"][0]) if self._trusted and scope.get("client") else None
        if peer and self._is_trusted(peer):
            scope = scope | {"client": (str(self._client(peer, scope)), 0), "is_proxied": True}
            protocol = header_entries(scope, b"x-forwarded-proto")[-1].lower()
            if scheme := SCHEMES.get((scope["type"], protocol)):
                scope["scheme"] = scheme
        await self._app(scope, receive, send)

    def _client(self, peer: Address, scope: dict[str, Any]) -> Address:
        """Each proxy appends the peer that it saw. Left of the first stranger, all may be lies."""
        client = peer
        for entry in reversed(header_entries(scope, b"x-forwarded-for")):
            if not self._is_trusted(client) or (hop := _address(entry)) is None:
                break
            client = hop
        return client

    def _is_trusted(self, address: Address) -> bool:
        return any(address in network for network in self._trusted)


def header_entries(scope: dict[str, Any], header: bytes) -> list[str]:
    joined = b",".join(value for name, value in scope["headers"] if name == header)
    return [entry.strip() for entry in joined.decode("latin-1").split(",")]


def _address(text: str) -> Address | None:
    if parts := WITH_PORT.fullmatch(text):
        text = parts[1] or parts[2]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
