"""What `serve` prints once it is ready: where to go, from here and from a phone."""

import io
from ipaddress import ip_address

import segno
from django.conf import settings

from lobby.addresses import lan_address
from unoproject.server.first_admin import how_to_make_one


def banner(host: str, port: int, encoding: str, *, needs_admin: bool = False) -> str:
    """The text for a server bound to the IP address `host`, for a terminal with that encoding."""
    address = ip_address(host)
    bound = f"http://[{host}]:{port}" if address.version == 6 else f"http://{host}:{port}"
    if address.is_unspecified:
        lan = lan_address()
        local, network = f"http://localhost:{port}", lan and f"http://{lan}:{port}"
    else:
        local, network = bound, None if address.is_loopback else bound

    places = {
        "On this computer": local,
        "On your network": network,
        "Public address": settings.PUBLIC_URL,
        "Data folder": settings.DATA_DIR,
    }
    lines = [f"{settings.SITE_NAME} is ready.", ""]
    lines += [f"  {label + ':':<18}{place}" for label, place in places.items() if place]
    if invite := settings.PUBLIC_URL or network:
        lines += ["", "Scan to join from a phone:", _qr_code(invite, encoding)]
    if needs_admin:
        lines += ["", *how_to_make_one(f"{settings.PUBLIC_URL or local}/admin/")]
    lines += ["", "Press Ctrl-C to stop."]
    return "\n".join(lines).encode(encoding, "replace").decode(encoding)


def _qr_code(url: str, encoding: str) -> str:
    has_half_blocks = bool("▀".encode(encoding, "ignore"))
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, border=2, compact=has_half_blocks)
    return drawing.getvalue().rstrip("\n")
