"""uvicorn, on uvloop where there is one."""

import asyncio
import socket
from collections.abc import Callable

import uvicorn
from django.conf import settings
from websockets import http11

from unoproject.server.drain import Drainable
from unoproject.server.listener import BACKLOG

from .http import BoundedHttp
from .websocket import BoundedSocket

CANCEL_AGAIN_SECONDS = 0.1
LONGEST_HEADER = 16 * 1024


class SiteServer(uvicorn.Server):
    def __init__(
        self, config: uvicorn.Config, application: Drainable, on_ready: Callable[[], None]
    ) -> None:
        super().__init__(config)
        self._application = application
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """uvicorn's own would close a socket before the answer to its last request."""
        for listening in self.servers:
            listening.close()
        await self._application.drain(self._is_transferring)
        # asyncio cancels once and waits for ever, and Redis's clients can swallow a cancellation.
        while tasks := asyncio.all_tasks() - {asyncio.current_task()}:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks, timeout=CANCEL_AGAIN_SECONDS)

    def _is_transferring(self) -> bool:
        return any(
            isinstance(one, BoundedHttp) and one.is_transferring
            for one in self.server_state.connections
        )


def serve(application: Drainable, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    # As on Daphne. Other sites on one host share its cookies, and a socket is sent them all.
    http11.MAX_LINE_LENGTH = LONGEST_HEADER
    config = uvicorn.Config(
        application,
        interface="asgi3",
        lifespan="off",
        http=BoundedHttp,
        ws=BoundedSocket,
        backlog=BACKLOG,
        ws_max_size=settings.DAPHNE_WEBSOCKET_MAX_MESSAGE_SIZE,
        ws_ping_interval=settings.PING_SECONDS,
        ws_ping_timeout=settings.PONG_SECONDS,
        # It would cost each socket a compressor's memory, and each frame its time.
        ws_per_message_deflate=False,
        timeout_keep_alive=settings.RESPONSE_SECONDS,
        proxy_headers=False,  # TRUSTED_PROXIES says whose are believed.
        server_header=False,
        log_config=None,
        log_level="error",
        access_log=False,
    )
    SiteServer(config, application, on_ready).run([listener])
