from typing import Any

from django.conf import settings


def is_backed_up(transport: Any) -> bool:
    """Whether too much waits in Twisted's buffers, the operating system's being full."""
    unsent: int = len(transport.dataBuffer) - transport.offset + transport._tempDataLen
    return unsent > settings.MAX_UNSENT_BYTES
