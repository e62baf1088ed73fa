import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qs


def is_switched_on(scope: Mapping[str, Any], parameter: str) -> bool:
    """Whether the socket's address has `parameter=1`."""
    return "1" in _values(scope, parameter)


def small_number(scope: Mapping[str, Any], parameter: str) -> int | None:
    """The address's `parameter=N`, if N is one or two digits."""
    given = word(scope, parameter)
    return int(given) if re.fullmatch("[0-9]{1,2}", given) else None


def word(scope: Mapping[str, Any], parameter: str) -> str:
    """The address's `parameter=…`, or "" if it has none."""
    return next(reversed(_values(scope, parameter)), "")


def _values(scope: Mapping[str, Any], parameter: str) -> list[str]:
    return parse_qs(scope["query_string"].decode("latin-1")).get(parameter, [])
