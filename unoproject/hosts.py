"""Which Host headers are served.

Refusing other names stops DNS rebinding, where a stranger's page reaches a server on the LAN
through a name that the stranger controls. Nobody outside controls an IP address or a .local name.
"""

import socket
from contextlib import suppress
from ipaddress import ip_address
from typing import Self
from urllib.parse import urlsplit

from django.http.request import split_domain_port


class AnyIPAddress(str):
    """An ALLOWED_HOSTS entry that equals every IP address.

    Django has no such pattern, and a laptop's address changes with the network it joins. As an
    entry, the rule holds wherever Django checks a host: for pages and sockets alike.
    """

    __slots__ = ()
    __hash__ = str.__hash__

    def lower(self) -> Self:  # Django compares `pattern.lower() == host`.
        return self

    def __eq__(self, host: object) -> bool:
        try:
            ip_address(str(host).removeprefix("[").removesuffix("]"))
        except ValueError:
            return False
        return True


def allowed_hosts(public_url: str) -> list[str]:
    direct = [AnyIPAddress("<any IP address>"), "localhost"]
    if public_url:
        return [*direct, split_domain_port(urlsplit(public_url).netloc)[0]]
    machine = socket.gethostname().lower()
    return [*direct, ".local", machine, machine.partition(".")[0]]


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host.strip("[]").removeprefix("::ffff:")).is_loopback
    return host == "localhost"
