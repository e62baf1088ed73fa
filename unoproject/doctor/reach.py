"""The address that phones will use."""

import ssl
import sys
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

from django.conf import settings

from lobby.addresses import Interface, interfaces, means_this_device

from . import probes
from .findings import Finding, Findings, ok, problem, reason, warning
from .loading import Site
from .ports import EVERY_ADDRESS, Port, obstacle_to

CONTAINER_MARKS = ("/.dockerenv", "/run/.containerenv")
GATEWAY_ERRORS = (502, 503, 504, 530)
LISTEN_EVERYWHERE = "Start the server without --host. Behind a proxy, set PUBLIC_URL instead."


def examine(site: Site, port: Port) -> Findings:
    if "PUBLIC_URL" in site.refusals:
        yield warning("Not checked.", "Correct PUBLIC_URL first.")
    elif settings.PUBLIC_URL:
        yield from at_public_url(settings.PUBLIC_URL, port)
    else:
        in_container = any(Path(mark).exists() for mark in CONTAINER_MARKS)
        yield on_the_lan(port, interfaces(), in_container=in_container)


def on_the_lan(port: Port, found: Sequence[Interface], *, in_container: bool) -> Finding:
    is_everywhere = port.host in EVERY_ADDRESS
    if not is_everywhere and means_this_device(port.host):
        return warning(f"On {port.host}, only this computer can connect.", LISTEN_EVERYWHERE)
    if in_container:
        return warning(
            "This is a container, which can't see the address of the machine that it runs on.",
            "Open the site by that machine's LAN address, or set PUBLIC_URL to it, so that "
            "invitations work on phones.",
        )
    if not is_everywhere:
        return ok(f"Phones on the same network open {port.url(port.host)}.")
    if not found:
        return problem("This machine has no network address.", "Connect it to the phones' Wi-Fi.")
    best, *others = found
    if port.site and _is_free(str(best.address), port.number):
        return warning(f"The running server doesn't listen on {best.address}.", LISTEN_EVERYWHERE)
    if best.is_virtual:
        return warning(
            f"The only addresses are of VPNs or virtual networks: {best.address} on {best.name}.",
            "Connect this machine to the phones' Wi-Fi, or set PUBLIC_URL.",
        )
    url = port.url(str(best.address)) if port.number else f"http://{best.address}, at that port"
    rest = ", ".join(f"{one.address} ({one.name})" for one in others if not one.is_virtual)
    return ok(
        f"Phones on the same network open {url} ({best.name}), if the firewall lets them."
        + (f" This machine is also {rest}." if rest else "")
    )


def _is_free(address: str, port: int) -> bool:
    """Other systems let one address be bound beside a server that listens on all."""
    return sys.platform == "linux" and obstacle_to(address, port) is None


def at_public_url(url: str, port: Port) -> Findings:
    if means_this_device(urlsplit(url).hostname or ""):
        yield warning(
            f"Invitations lead to {url}, which on a phone means the phone itself.",
            "Set PUBLIC_URL to an address that others can reach, or unset it.",
        )
    try:
        answer = probes.ask_health(url)
    except ssl.SSLCertVerificationError as error:
        yield problem(
            f"The certificate of {url} is refused: {error.verify_message.rstrip('.')}.",
            "Give the proxy a current certificate for that name, with its whole chain.",
        )
    except ssl.SSLError:
        yield problem(
            f"{url} doesn't speak TLS.",
            "The server itself speaks plain http. Put a proxy with a certificate on that port.",
        )
    except probes.SILENCE as error:
        yield _unanswered(f"{url} doesn't answer: {reason(error)}.", port)
    else:
        yield from _answered(url, answer, port)


def _answered(url: str, answer: probes.Answer, port: Port) -> Findings:
    if not answer.health:
        fact = f"{url}/healthz answers {answer.status}, and not as Game Night."
        if answer.status in GATEWAY_ERRORS:
            yield _unanswered(fact, port)
        elif 300 <= answer.status < 400:
            yield problem(fact, "Set PUBLIC_URL to where it redirects, such as its https address.")
        else:
            yield problem(fact, "Point the proxy at this server, and pass the Host header on.")
    elif answer.parts_down:
        yield problem(f"{url} can't reach its {' or '.join(answer.parts_down)}.", "See its log.")
    elif probes.redirects_to_itself(url):
        yield problem(
            f"{url} redirects to itself, because the site is told that it was asked over http.",
            "Have the proxy send X-Forwarded-Proto: https.",
        )
    elif fault := probes.socket_fault(url):
        yield problem(
            f"{url} serves pages, but no WebSocket gets through: {fault}.",
            "Have the proxy use HTTP/1.1, and pass on the Upgrade and Connection headers.",
        )
    else:
        yield ok(f"{url} answers, and WebSockets get through.")


def _unanswered(fact: str, port: Port) -> Finding:
    if not port.site:
        return warning(fact, "Start the server and its proxy, then run this again.")
    return problem(
        fact,
        f"The server is up on port {port.number}, so check the name's DNS, the firewall and the "
        "proxy. Some routers can't reach their own public address: try a phone on mobile data.",
    )
