"""The static files that the exported pages reach, and no others."""

import posixpath
import re
from collections.abc import Iterable
from pathlib import Path

from django.contrib.staticfiles import finders
from django.core.files.storage import Storage

from unoproject.assets import release
from unoproject.slimming import COMMENTED, CSS_REFERENCE, slimmed

ASSETS = "assets"
LIBRARY = re.compile(r"vendor/[^/]+/")


def folder() -> str:
    """It is named after the release, so that no browser mixes cached files of two exports."""
    return f"{ASSETS}/{release()}"


class RelativeStorage(Storage):
    """Gives `{% static %}` addresses that hold under any sub-path."""

    def url(self, name: str | None) -> str:
        return f"./{folder()}/{name}"


def named_in(page: str) -> list[str]:
    return re.findall(rf'"\./{folder()}/([^"]+)"', page)


def gather(names: Iterable[str]) -> dict[str, bytes]:
    """These files as they are served, with the pictures, fonts and licences that go with them."""
    files: dict[str, bytes] = {}
    waiting = list(names)
    while waiting:
        name = waiting.pop()
        if name not in files:
            files[name] = _content(name)
            waiting += _companions(name, files[name])
    return {f"{folder()}/{name}": content for name, content in files.items()}


def _content(name: str) -> bytes:
    if COMMENTED.fullmatch(name):
        return slimmed(name).encode()
    if not (source := finders.find(name)):
        raise FileNotFoundError(f"There is no static file {name}")
    return Path(source).read_bytes()


def _companions(name: str, content: bytes) -> list[str]:
    if library := LIBRARY.match(name):
        return [f"{library[0]}LICENSE.txt"]
    if not name.endswith(".css"):
        return []
    links = (found[2].partition("#")[0] for found in CSS_REFERENCE.finditer(content.decode()))
    return [posixpath.normpath(posixpath.join(posixpath.dirname(name), link)) for link in links]
