"""Writes an export over an earlier one, and over nothing else."""

import hashlib
from contextlib import suppress
from itertools import count
from os.path import lexists
from pathlib import Path

from django.core.management import CommandError

from . import env
from .assets import ASSETS

MARKER = ".arena-export"
HEADING = "# `unoproject export-arena` wrote these files, and may replace or remove them."
# A new repository counts as empty, and so does a folder that has only been looked at.
UNSEEN = {".git", ".DS_Store", "Thumbs.db", "desktop.ini"}


def check(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise CommandError(f"{folder} is a file. Name a new or empty folder.")
    is_in_use = folder.exists() and any(entry.name not in UNSEEN for entry in folder.iterdir())
    if is_in_use and not (folder / MARKER).is_file():
        raise CommandError(
            f"{folder} has files in it, and is not an earlier export. Name a new or empty folder."
        )


def write(folder: Path, files: dict[str, bytes], server: str | None) -> list[Path]:
    """All that the operator added or edited stays. Returns what of it had to be renamed."""
    script = env.wanted(folder / env.NAME, server)
    folder.mkdir(parents=True, exist_ok=True)
    marker = folder / MARKER
    entries = {_entry(name, content) for name, content in files.items()}
    ours = entries | (set(marker.read_bytes().splitlines()[1:]) if marker.exists() else set())
    # First, so that an export that is cut short can be run again.
    _list(marker, ours)
    renamed = []
    for name, content in files.items():
        file = folder / name
        if _is_listed(folder, file, ours):
            file.unlink()
        elif lexists(file):
            renamed.append(_set_aside(file))
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
    for file in list((folder / ASSETS).rglob("*")):
        if file.relative_to(folder).as_posix() not in files and _is_listed(folder, file, ours):
            _remove(file)
    _list(marker, entries)
    env.write(folder / env.NAME, script)
    return renamed


def _entry(name: str, content: bytes) -> bytes:
    # Git on Windows changes line ends, which is nobody's edit.
    digest = hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]
    return f"{digest} {name}".encode(errors="replace")


def _list(marker: Path, entries: set[bytes]) -> None:
    marker.write_bytes(b"\n".join([HEADING.encode(), *sorted(entries), b""]))


def _is_listed(folder: Path, file: Path, entries: set[bytes]) -> bool:
    name = file.relative_to(folder).as_posix()
    return file.is_file() and _entry(name, file.read_bytes()) in entries


def _set_aside(file: Path) -> Path:
    names = (file.with_name(f"{file.name}.yours-{number}") for number in count(1))
    return file.rename(next(name for name in names if not lexists(name)))


def _remove(file: Path) -> None:
    """With the folders that this leaves empty."""
    file.unlink()
    with suppress(OSError):
        for parent in file.parents:
            parent.rmdir()
