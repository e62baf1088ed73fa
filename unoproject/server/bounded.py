"""Daphne, with bounds on what one connection can cost."""

from typing import Any

from daphne.server import Server

from .http import BoundedChannel
from .websocket import BoundedSocket


class BoundedServer(Server):  # type: ignore[misc]
    def listen_success(self, port: Any) -> None:
        """The first hook after `run` has made its factories, and before any connection."""
        self.http_factory.protocol = BoundedChannel
        self.ws_factory.protocol = BoundedSocket
        # So that an oversized frame gets close code 1009, and isn't taken for a network fault.
        self.ws_factory.setProtocolOptions(failByDrop=False)
        super().listen_success(port)

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if isinstance(protocol, BoundedSocket):
            scope["line"] = protocol.line
        return super().create_application(protocol, scope)
