"""Addresses of this server that other devices can reach."""

from ipaddress import IPv4Address, ip_address
from typing import NamedTuple

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

# Containers, virtual machines and VPNs have addresses that a phone on the Wi-Fi can't reach.
VIRTUAL_PREFIXES = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg")
VIRTUAL_WORDS = ("virtual", "vmware", "tailscale", "vpn")


class Interface(NamedTuple):
    name: str
    address: IPv4Address

    @property
    def is_virtual(self) -> bool:
        name = self.name.lower()
        return name.startswith(VIRTUAL_PREFIXES) or any(word in name for word in VIRTUAL_WORDS)


def interfaces() -> list[Interface]:
    """Those that may face the local network, likeliest first. Nothing is contacted."""
    found = [
        Interface(adapter.nice_name, address)
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str))
        if not (address.is_loopback or address.is_link_local or address.is_unspecified)
    ]
    return sorted(found, key=_unlikeliness)


def lan_address() -> str | None:
    """This machine's likeliest address on the local network."""
    return next((str(interface.address) for interface in interfaces()), None)


def public_url(request: HttpRequest, path: str) -> str:
    """`path` as an absolute URL that works for whoever sent `request`."""
    origin = settings.PUBLIC_URL.rstrip("/") or f"{request.scheme}://{request.get_host()}"
    return f"{origin}{path}"


def shareable_url(request: HttpRequest, path: str) -> str:
    """`path` as an absolute URL that also works on someone else's phone."""
    host, port = split_domain_port(request.get_host())
    is_on_lan = not (settings.PUBLIC_URL or getattr(request, "scope", {}).get("loopback_only"))
    if is_on_lan and means_this_device(host) and (address := lan_address()):
        return f"{request.scheme}://{address}{f':{port}' if port else ''}{path}"
    return public_url(request, path)


def means_this_device(host: str) -> bool:
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def _unlikeliness(interface: Interface) -> tuple[bool, bool, bool, IPv4Address]:
    address = interface.address
    is_like_home = str(address).startswith("192.168.")
    return interface.is_virtual, not address.is_private, not is_like_home, address
