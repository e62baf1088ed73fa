"""Loads the site's settings so that a bad variable stops nothing, and no folder or key is made."""

import os
import re
import runpy
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from unoproject import environment, storage

VARIABLE = re.compile(r"\b[A-Z][A-Z_]{3,}\b")


class Site(NamedTuple):
    """`settings` have the default in place of each refused variable, and no real folder."""

    settings: dict[str, Any]
    refusals: dict[str, str]
    data_dir: Path
    cache_dir: Path
    secret_key: str


@cache
def site() -> Site:
    data_dir, cache_dir = storage.data_path(), storage.cache_path()
    key = environment.text("SECRET_KEY") or _stored_key(data_dir)
    original = dict(os.environ)
    try:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ.update(DATA_DIR=scratch, CACHE_DIR=scratch, SECRET_KEY=key)
            return Site(*_settings_and_refusals(), data_dir, cache_dir, key)
    finally:
        os.environ.clear()
        os.environ.update(original)


def _settings_and_refusals() -> tuple[dict[str, Any], dict[str, str]]:
    """Loading stops at the first bad variable, so drop that one and try again."""
    refusals: dict[str, str] = {}
    while True:
        try:
            names = runpy.run_module("unoproject.settings")
        except environment.BadVariable as refusal:
            # One that is missing is blamed first, and then the one that needs it.
            named = VARIABLE.findall(str(refusal))
            refusals.setdefault(named[0], str(refusal))
            dropped = next((name for name in named if environment.text(name)), None)
            if dropped is None:
                raise
            refusals.setdefault(dropped, "")
            del os.environ[dropped]
        else:
            return {name: value for name, value in names.items() if name.isupper()}, refusals


def _stored_key(folder: Path) -> str:
    with suppress(OSError, UnicodeDecodeError):
        return (folder / "secret_key").read_text(encoding="utf-8").strip()
    return ""
