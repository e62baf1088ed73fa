from typing import Any

from django.conf import settings


def unsent_bytes(transport: Any) -> int:
    """How much waits in Twisted's buffers."""
    unsent: int = len(transport.dataBuffer) - transport.offset + transport._tempDataLen
    return unsent


def is_backed_up(transport: Any) -> bool:
    """Whether too much waits in Twisted's buffers, the operating system's being full."""
    return bool(unsent_bytes(transport) > settings.MAX_UNSENT_BYTES)
