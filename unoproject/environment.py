"""Reads environment variables. A bad value is refused in one line that says what is accepted.

An empty variable counts as unset, as Compose files and hosting panels often leave them so.
"""

import math
import os
from collections.abc import Collection
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Any
from urllib.parse import SplitResult, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port

SWITCH_WORDS = {
    **dict.fromkeys(("on", "true", "yes", "1"), True),
    **dict.fromkeys(("off", "false", "no", "0"), False),
}


class BadVariable(ImproperlyConfigured):
    def __init__(self, name: str, accepted: str) -> None:
        # The value is left out because it may hold a password.
        super().__init__(f"{name} must be {accepted}.")


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def whole_number(name: str, default: int, *, least: int, most: int) -> int:
    value = text(name, str(default))
    if not (value.isdecimal() and least <= float(value) <= most):
        raise BadVariable(name, f"a whole number from {least} to {most}")
    return int(value)


def seconds(name: str, default: float, *, most: int) -> float:
    try:
        value = float(text(name, str(default)))
    except ValueError:
        value = math.nan
    if not 0 <= value <= most:
        raise BadVariable(name, f"a number of seconds from 0 to {most}")
    return value


def switch(name: str, *, default: bool) -> bool:
    value = text(name).lower()
    if value and value not in SWITCH_WORDS:
        raise BadVariable(name, "on or off")
    return SWITCH_WORDS.get(value, default)


def choice(name: str, default: str, choices: Collection[str]) -> str:
    value = text(name, default).lower()
    if value not in choices:
        raise BadVariable(name, f"one of {', '.join(choices)}")
    return value


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(entry) for entry in text(name).replace(",", " ").split()]
    except ValueError:
        accepted = "IP addresses or CIDR ranges with commas between, such as 127.0.0.1,10.0.0.0/8"
        raise BadVariable(name, accepted) from None


def origin(name: str) -> str:
    """A site's address in the form that browsers send as Origin, or "" if unset."""
    accepted = "an http or https address with no path, such as https://games.example.com"
    return as_origin(name, text(name), accepted)


def origins(name: str) -> list[str]:
    accepted = (
        "http or https addresses with no path and commas between, such as https://ada.github.io"
    )
    return [as_origin(name, entry, accepted) for entry in text(name).replace(",", " ").split()]


def as_origin(name: str, value: str, accepted: str) -> str:
    """`value` in the form that browsers send as Origin. A refusal blames `name`."""
    url = _url(name, value, {"http", "https"}, accepted)
    if url is None:
        return ""
    host, _ = split_domain_port(url.netloc)
    if not host or url.path.strip("/") or url.query or url.fragment:
        raise BadVariable(name, accepted)
    usual_port = {"http": 80, "https": 443}[url.scheme]
    port = "" if url.port in (None, usual_port) else f":{url.port}"
    return f"{url.scheme}://{host}{port}"


def redis_url(name: str) -> str:
    accepted = "a Redis address, such as redis://localhost:6379/0"
    url = _url(name, text(name), {"redis", "rediss", "unix"}, accepted)
    if url and not (url.path if url.scheme == "unix" else url.hostname):
        raise BadVariable(name, accepted)
    return text(name)


def postgres(name: str) -> dict[str, Any] | None:
    """Django's description of the database that the variable names, or None if unset."""
    accepted = "a Postgres address, such as postgres://user:password@localhost:5432/gamenight"
    url = _url(name, text(name), {"postgres", "postgresql"}, accepted)
    if url is None:
        return None
    if not url.path.strip("/"):
        raise BadVariable(name, accepted)
    return dict(environ.Env.db_url_config(text(name)))


def _url(name: str, value: str, schemes: set[str], accepted: str) -> SplitResult | None:
    if not value:
        return None
    try:
        url = urlsplit(value)
        if url.scheme in schemes and url.port != 0:
            return url
    except ValueError:
        pass
    raise BadVariable(name, accepted)
