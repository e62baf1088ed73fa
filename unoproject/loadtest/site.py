"""Where the server is."""

import ssl
from dataclasses import dataclass
from functools import cached_property
from ipaddress import ip_address
from typing import Self
from urllib.parse import urlsplit

from .problems import Problem, one_line


@dataclass(frozen=True)
class Site:
    host: str
    port: int | None
    is_secure: bool

    @classmethod
    def parse(cls, url: str) -> Self:
        try:
            parts = urlsplit(url.strip())
            host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        except ValueError:
            raise _no_address(url) from None
        is_plain = host.isprintable() and " " not in host and "@" not in parts.netloc
        if parts.scheme not in ("http", "https") or not host or not is_plain or port == 0:
            raise _no_address(url)
        site = cls(host, port, parts.scheme == "https")
        if parts.path.strip("/") or parts.query:
            raise Problem(f"Give the site's address with nothing after it: {site.url}")
        return site

    @property
    def url(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        port = f":{self.port}" if self.port else ""
        return f"{'https' if self.is_secure else 'http'}://{host}{port}"

    @property
    def is_local(self) -> bool:
        """A proxy would take such an address to mean its own machine."""
        try:
            address = ip_address(self.host)
        except ValueError:
            return self.host.rstrip(".").rpartition(".")[2] == "localhost"
        address = getattr(address, "ipv4_mapped", None) or address
        return address.is_loopback or address.is_unspecified

    @cached_property
    def tls(self) -> ssl.SSLContext | None:
        """One for all connections, since reading the trusted certificates is slow."""
        return ssl.create_default_context() if self.is_secure else None

    def socket_url(self, code: str) -> str:
        return f"ws{self.url.removeprefix('http')}/ws/v1/rooms/{code}"


def _no_address(url: str) -> Problem:
    return Problem(f'"{one_line(url)}" is not a site\'s address, such as http://localhost:8000.')
