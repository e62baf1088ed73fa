from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qs


def is_switched_on(scope: Mapping[str, Any], parameter: str) -> bool:
    """Whether the socket's address has `parameter=1`."""
    return "1" in parse_qs(scope["query_string"].decode("latin-1")).get(parameter, ())
