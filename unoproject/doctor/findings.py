"""What a check has to say."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple
from urllib.parse import urlsplit

from unoproject import environment


class Level(StrEnum):
    OK = "ok"
    WARNING = "warning"
    PROBLEM = "problem"


class Finding(NamedTuple):
    """Neither text may quote a URL from the settings, which can hold a password."""

    level: Level
    fact: str
    fix: str = ""


Findings = Iterator[Finding]


def ok(fact: str) -> Finding:
    return Finding(Level.OK, fact)


def warning(fact: str, fix: str) -> Finding:
    """The site works, but perhaps not as its owner means it to."""
    return Finding(Level.WARNING, fact, fix)


def problem(fact: str, fix: str) -> Finding:
    return Finding(Level.PROBLEM, fact, fix)


def unescaped_password(variable: str) -> Finding | None:
    """What was then taken for the host, the port and the rest may be parts of the password."""
    url = urlsplit(environment.text(variable))
    after_host = url.path + url.query.partition("=")[0] + url.fragment
    if not (url.hostname and "@" in after_host):
        return None
    return problem(f"{variable} has a / ? or # in its password.", "Write it as %2F, %3F or %23.")


def reason(error: BaseException) -> str:
    said = getattr(error, "strerror", None) or str(error) or type(error).__name__
    return " ".join(said.partition("\n")[0].split()).rstrip(".")
