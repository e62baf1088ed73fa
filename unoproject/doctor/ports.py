"""The port: free, this site's already, or another program's."""

import errno
import os
import socket
from dataclasses import dataclass
from functools import cached_property

from . import probes
from .findings import Findings, ok, problem, reason

EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


@dataclass
class Port:
    """Where `serve` would listen."""

    host: str
    number: int

    @cached_property
    def obstacle(self) -> OSError | None:
        return obstacle_to(self.host, self.number)

    @property
    def is_taken(self) -> bool:
        return self.obstacle is not None and self.obstacle.errno == errno.EADDRINUSE

    @cached_property
    def site(self) -> probes.Answer | None:
        """The answer of a Game Night server that has the port."""
        if not self.is_taken:
            return None
        try:
            answer = probes.ask_health(self.url(EVERY_ADDRESS.get(self.host, self.host)))
        except probes.SILENCE:
            return None
        return answer if answer.health else None

    def url(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self.number}"


def obstacle_to(host: str, port: int) -> OSError | None:
    """It binds and never listens, so nothing can connect meanwhile."""
    try:
        with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as trial:
            if os.name == "posix":  # As `serve` does, or a port would seem taken after a stop.
                trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            trial.bind((host, port))
    except OSError as error:
        return error
    return None


def examine(port: Port) -> Findings:
    if port.number == 0 and not port.obstacle:
        yield ok("Each start picks a free port.")
    elif not port.obstacle:
        yield ok(f"Port {port.number} is free, so the server is not running here.")
    elif port.site and port.site.parts_down:
        yield problem(
            f"The running server can't reach its {' or '.join(port.site.parts_down)}.",
            "See its log. If all is well above, it was started with other variables than these.",
        )
    elif port.site:
        yield ok(f"Game Night answers on port {port.number}.")
    elif port.is_taken:
        yield problem(
            f"Port {port.number} is taken by something that doesn't answer as Game Night.",
            "Stop that program, or choose another port with PORT or --port.",
        )
    else:
        is_reserved = port.obstacle.errno == errno.EACCES
        yield problem(
            f"Can't listen on {port.host}, port {port.number}: {reason(port.obstacle)}.",
            "Use a port from 1024 up."
            if is_reserved
            else "Give --host an address of this machine.",
        )
