"""Watches the files that the site is made from."""

from collections.abc import Iterator
from pathlib import Path

import watchfiles

from unoproject import paths

ROOT = Path(__file__).resolve().parents[2]
PACKAGES = [ROOT / name for name in ("unoproject", "lobby", "game")]
# Bots' weights and the arena's constants are read once, as modules are.
CODE = {".py", ".json"}
QUIET_MS = 250


def changes() -> Iterator[set[Path]]:
    """The files changed, added or removed since the last set, which is empty if none was.

    The first set comes once the watch is in place.
    """
    for found in watchfiles.watch(
        *PACKAGES,
        paths.TEMPLATES,
        paths.STATIC,
        watch_filter=watchfiles.DefaultFilter(ignore_dirs=["__pycache__"]),
        rust_timeout=QUIET_MS,
        yield_on_timeout=True,
    ):
        yield {Path(name) for _, name in found}


def is_in_pages(file: Path) -> bool:
    return file.is_relative_to(paths.TEMPLATES) or file.is_relative_to(paths.STATIC)


def is_code(file: Path) -> bool:
    return file.suffix in CODE and not is_in_pages(file)
