"""uvicorn's HTTP connection, with the bounds that no ASGI application can set."""

import asyncio
from collections.abc import Callable
from types import SimpleNamespace
from typing import cast

import h11
from django.conf import settings
from uvicorn.protocols.http.h11_impl import H11Protocol

from unoproject import bodies

from .transport import reset


class BoundedHttp(H11Protocol):
    """A deadline always runs: for a request to begin, for its head, or for its answer."""

    _deadline: asyncio.TimerHandle | None = None
    _is_reading_head = False
    _discarded: int | None = None

    @property
    def is_transferring(self) -> bool:
        return self._is_reading_head or self.transport.get_write_buffer_size() > 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._allow(settings.RESPONSE_SECONDS, transport.abort)

    def data_received(self, data: bytes) -> None:
        if self._discarded is not None:
            self._discarded += len(data)
            if self._discarded > bodies.MOST_DISCARDED_BYTES:
                self.transport.abort()
            return
        if self.conn.their_state is h11.IDLE and not self._is_reading_head:
            self._is_reading_head = True
            self._allow(settings.REQUEST_SECONDS, self._time_out)
        super().data_received(data)

    def handle_events(self) -> None:
        last_request = self.cycle
        super().handle_events()
        if self.cycle is not last_request:
            self._is_reading_head = False
            self._allow(settings.RESPONSE_SECONDS, self.transport.abort)
            gentle = SimpleNamespace(write=self._write, close=self._close_gently)
            self.cycle.transport = cast(asyncio.Transport, gentle)

    def pause_writing(self) -> None:
        """An answer that waited for its reader would hold a thread and a database connection."""

    def on_response_complete(self) -> None:
        is_backed_up = self.transport.get_write_buffer_size() > settings.MAX_UNSENT_BYTES
        if is_backed_up and self.conn.trailing_data[0]:  # It keeps asking, and reads no answer.
            reset(self.transport)
        elif self._discarded is None:
            self._allow(settings.RESPONSE_SECONDS, self.transport.abort)
        super().on_response_complete()

    def handle_websocket_upgrade(self, event: h11.Request) -> None:
        self._cancel_deadline()
        super().handle_websocket_upgrade(event)

    def connection_lost(self, exc: Exception | None) -> None:
        self._cancel_deadline()
        super().connection_lost(exc)

    def _write(self, data: bytes) -> None:
        if not self.transport.is_closing():
            self.transport.write(data)

    def _time_out(self) -> None:
        self._write(bodies.as_bytes(bodies.too_slow({"path": "", "headers": []})))
        self._discard_the_rest()

    def _close_gently(self) -> None:
        if self.conn.their_state is h11.SEND_BODY:
            self._discard_the_rest()
        else:
            self.transport.close()

    def _discard_the_rest(self) -> None:
        self._discarded = 0
        self._allow(settings.REQUEST_SECONDS, self.transport.abort)
        if not self.transport.is_closing():
            self.transport.write_eof()

    def _allow(self, seconds: float, then: Callable[[], None]) -> None:
        self._cancel_deadline()
        self._deadline = self.loop.call_later(seconds, then)

    def _cancel_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()
