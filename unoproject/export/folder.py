"""Writes an export over an earlier one, and over nothing else."""

import json
import re
import shutil
from pathlib import Path

from django.core.management import CommandError

from .assets import ASSETS

MARKER = ".arena-export"
MARKER_TEXT = "`unoproject export-arena` made this folder, and may replace its pages and assets/.\n"
ENV = "env.js"
ENV_TEXT = """\
// The server that the join form suggests, such as "https://games.example.com". Blank is solo play.
// That server must list this site in ARENA_ORIGINS. Exporting again keeps this file.
window.ARENA_SERVER = "";
"""
SERVER_LINE = re.compile(rb"^[ \t]*window\.ARENA_SERVER\s*=\s*([\"'`]).*?\1;?", re.MULTILINE)


def check(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise CommandError(f"{folder} is a file. Name a new or empty folder.")
    # A new repository counts as empty.
    is_in_use = folder.exists() and any(entry.name != ".git" for entry in folder.iterdir())
    if is_in_use and not (folder / MARKER).is_file():
        raise CommandError(
            f"{folder} has files in it, and is not an earlier export. Name a new or empty folder."
        )


def write(folder: Path, files: dict[str, bytes], server: str | None) -> None:
    """Whatever the operator has added beside the export, such as a CNAME, stays."""
    folder.mkdir(parents=True, exist_ok=True)
    # First, so that an export that is cut short can be run again.
    (folder / MARKER).write_text(MARKER_TEXT, encoding="utf-8")
    if (folder / ASSETS).exists():
        shutil.rmtree(folder / ASSETS)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    _write_env(folder / ENV, server)


def _write_env(file: Path, server: str | None) -> None:
    env = file.read_bytes() if file.exists() else ENV_TEXT.encode()
    if server is not None:
        line = f"window.ARENA_SERVER = {json.dumps(server)};".encode()
        env, replaced = SERVER_LINE.subn(lambda _found: line, env)
        env += b"" if replaced else b"\n" + line + b"\n"
    file.write_bytes(env)
