"""The scripts that a page can come to run, so that it is sent no other page's names or words."""

import posixpath
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from django.conf import settings

from unoproject.phrases import catalog_key, phrases_of
from unoproject.slimming import without_comments

IMPORT = re.compile(r"""\b(?:from ?|import ?|import\()["'`]([\w./${}-]+)["'`]""")
ALIASES = {"lit-html": "lit-html/lit-html.js", "three": "three/three.module.js"}
# A script loads the page's game with import(`${page.game}/board.js`).
GAME = "${page.game}"


@cache
def files_under(folder: str) -> dict[str, Path]:
    """The modules in a static folder, by name: their path below it."""
    roots = [Path(root) / folder for root in settings.STATICFILES_DIRS]
    return {
        file.relative_to(root).as_posix(): file
        for root in roots
        for file in sorted(root.rglob("*.js"))
    }


def modules_reached(entries: Iterable[str], game: str) -> list[str]:
    """Our own modules among `entries` and all that they import, at once or later."""
    reached, waiting = set(), list(entries)
    while waiting:
        name = waiting.pop().replace(GAME, game)
        if name in files_under("js") and name not in reached:
            reached.add(name)
            waiting += _imports(name)
    return sorted(reached)


def libraries_reached(modules: Iterable[str]) -> list[str]:
    """The vendored modules that these import, and those that they import in turn."""
    reached = set()
    waiting = [ALIASES.get(name, name) for module in modules for name in _imports(module)]
    while waiting:
        name = waiting.pop()
        if name in files_under("vendor") and name not in reached:
            reached.add(name)
            waiting += _library_imports(name)
    return sorted(reached)


def strings_used(modules: Iterable[str]) -> set[str]:
    return {key for name in modules for key in _strings(name)}


@cache
def _imports(name: str) -> list[str]:
    return IMPORT.findall(_code(name))


@cache
def _library_imports(name: str) -> list[str]:
    """A library's modules name each other by relative path."""
    paths = IMPORT.findall(files_under("vendor")[name].read_text(encoding="utf-8"))
    return [posixpath.normpath(posixpath.join(posixpath.dirname(name), path)) for path in paths]


@cache
def _strings(name: str) -> list[str]:
    return [catalog_key(phrase) for phrase in phrases_of(_code(name))]


def _code(name: str) -> str:
    return without_comments(files_under("js")[name].read_text(encoding="utf-8"))
