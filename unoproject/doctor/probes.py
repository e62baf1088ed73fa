"""Asks an address what a player's browser would: straight, with no proxy and no redirect."""

import http.client
import json
from contextlib import closing, suppress
from typing import NamedTuple
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import connect
from websockets.typing import Origin

from .findings import reason

PATIENCE_SECONDS = 3
MOST_BYTES = 4096
UP_OR_DOWN = ("up", "down")
SILENCE = (OSError, http.client.HTTPException, UnicodeError)


class Answer(NamedTuple):
    """`health` is empty unless it came from this site's software."""

    status: int
    health: dict[str, str]

    @property
    def parts_down(self) -> list[str]:
        return [part for part, state in self.health.items() if state == "down"]


def ask_health(origin: str) -> Answer:
    """Raises one of SILENCE if nothing answers in HTTP."""
    response, body = _get(origin, "/healthz")
    with suppress(ValueError):
        if isinstance(health := json.loads(body), dict) and health.get("database") in UP_OR_DOWN:
            return Answer(response.status, health)
    return Answer(response.status, {})


def redirects_to_itself(origin: str) -> bool:
    with suppress(*SILENCE):
        return _get(origin, "/")[0].getheader("Location") == f"{origin}/"
    return False


def socket_fault(origin: str) -> str:
    """Why a WebSocket doesn't get through, or "" if it does."""
    address = f"ws{origin.removeprefix('http')}/ws/v1/rooms/doctor"
    try:
        with connect(
            address,
            origin=Origin(origin),
            proxy=None,
            open_timeout=PATIENCE_SECONDS,
            close_timeout=1,
        ) as socket:
            socket.recv(PATIENCE_SECONDS)
    except ConnectionClosed as closed:
        # The site sends a stranger away with a code of its own, which shows that frames pass.
        return "" if closed.rcvd and closed.rcvd.code >= 4000 else "it opened, and was cut"
    except (WebSocketException, OSError) as error:
        return reason(error)
    return ""


def _get(origin: str, path: str) -> tuple[http.client.HTTPResponse, bytes]:
    url = urlsplit(origin)
    kind = http.client.HTTPSConnection if url.scheme == "https" else http.client.HTTPConnection
    with closing(kind(url.netloc, timeout=PATIENCE_SECONDS)) as connection:
        connection.request("GET", path, headers={"User-Agent": "unoproject doctor"})
        response = connection.getresponse()
        return response, response.read(MOST_BYTES)
