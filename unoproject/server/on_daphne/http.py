"""Daphne's HTTP connection, with the bounds that no ASGI application can set."""

from typing import Any

from django.conf import settings
from django.http import HttpResponse
from twisted.web.http import HTTPChannel

from unoproject import bodies

from .transport import is_backed_up


class BoundedChannel(HTTPChannel):  # type: ignore[misc]
    _deadline: Any = None
    _discarded: int | None = None

    @property
    def is_receiving(self) -> bool:
        return self._deadline is not None

    def dataReceived(self, data: bytes) -> None:
        if self._discarded is not None:
            self._discarded += len(data)
            if self._discarded > bodies.MOST_DISCARDED_BYTES:
                self.transport.abortConnection()
            return
        # Twisted's own timeout starts again with every byte, so a trickle would never meet it.
        if data and not self._handlingRequest and self._deadline is None:
            self._deadline = self.callLater(settings.REQUEST_SECONDS, self._time_out)
        super().dataReceived(data)

    def allHeadersReceived(self) -> None:
        if (self.length or 0) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self._refuse(bodies.too_large(self._scope()))
        else:
            super().allHeadersReceived()

    def rawDataReceived(self, data: bytes) -> None:
        if self._discarded is not None:
            return
        super().rawDataReceived(data)
        is_in_chunks = self.length is None
        if is_in_chunks and self.requests[-1].content.tell() > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self._refuse(bodies.too_large(self._scope()))

    def allContentReceived(self) -> None:
        self._cancel_deadline()
        if is_backed_up(self.transport):  # It keeps asking, and reads none of the answers.
            self._discarded = 0
            self.setRawMode()
            self.transport.abortConnection()
        else:
            # Django reads forms itself. Twisted would answer a broken one with an empty page.
            self.requests[-1]._parsePOSTFormSubmission = False
            super().allContentReceived()

    def connectionLost(self, reason: Any) -> None:
        self._cancel_deadline()
        super().connectionLost(reason)

    def _time_out(self) -> None:
        self._deadline = None
        if self._discarded is None:
            self._refuse(bodies.too_slow(self._scope()))
        self.timeoutConnection()

    def _cancel_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None

    def _refuse(self, response: HttpResponse) -> None:
        self._discarded = 0
        self.transport.write(bodies.as_bytes(response))
        self.transport.loseWriteConnection()

    def _scope(self) -> bodies.Scope:
        """As much of the request as has arrived."""
        headers = self.requests[-1].requestHeaders.getAllRawHeaders() if self.requests else []
        return {
            "path": getattr(self, "_path", b"").decode("latin-1"),
            "headers": [(name.lower(), values[-1]) for name, values in headers],
        }
