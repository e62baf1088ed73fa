"""Addresses of this server that other devices can reach."""

from ipaddress import IPv4Address, ip_address

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

# Containers, virtual machines and VPNs have addresses that a phone on the Wi-Fi can't reach.
VIRTUAL_PREFIXES = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg")
VIRTUAL_WORDS = ("virtual", "vmware", "tailscale", "vpn")


def lan_address() -> str | None:
    """This machine's likeliest address on the local network. Nothing is contacted."""
    candidates = [
        (_is_virtual(adapter.nice_name), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    ranked = [
        (virtual, not address.is_private, not str(address).startswith("192.168."), address)
        for virtual, address in candidates
        if not (address.is_loopback or address.is_link_local or address.is_unspecified)
    ]
    return str(min(ranked)[-1]) if ranked else None


def public_url(request: HttpRequest, path: str) -> str:
    """`path` as an absolute URL that works for whoever sent `request`."""
    origin = settings.PUBLIC_URL.rstrip("/") or f"{request.scheme}://{request.get_host()}"
    return f"{origin}{path}"


def shareable_url(request: HttpRequest, path: str) -> str:
    """`path` as an absolute URL that also works on someone else's phone."""
    host, port = split_domain_port(request.get_host())
    is_on_lan = not (settings.PUBLIC_URL or getattr(request, "scope", {}).get("loopback_only"))
    if is_on_lan and _means_this_device(host) and (address := lan_address()):
        return f"{request.scheme}://{address}{f':{port}' if port else ''}{path}"
    return public_url(request, path)


def _is_virtual(adapter_name: str) -> bool:
    name = adapter_name.lower()
    return name.startswith(VIRTUAL_PREFIXES) or any(word in name for word in VIRTUAL_WORDS)


def _means_this_device(host: str) -> bool:
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
