"""The data folder, and the secret key in it."""

import os
import shutil
from pathlib import Path

from unoproject import environment

from .findings import Findings, ok, problem, warning
from .loading import Site

MEGABYTE = 1_000_000
TOO_LITTLE_SPACE = 20 * MEGABYTE
LITTLE_SPACE = 500 * MEGABYTE
WRITTEN_BY_THE_SERVER = ("db.sqlite3*", "secret_key", "*.lock", "collected-static")


def examine(site: Site) -> Findings:
    yield from _folder(site.data_dir, "DATA_DIR")
    if site.cache_dir != site.data_dir:
        yield from _folder(site.cache_dir, "CACHE_DIR")
    if os.access(site.data_dir, os.X_OK) and not environment.text("SECRET_KEY"):
        yield from _key_file(site.data_dir / "secret_key")


def _folder(folder: Path, variable: str) -> Findings:
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    if not (os.access(nearest, os.W_OK | os.X_OK) and nearest.is_dir()):
        yield problem(
            f"{nearest} is not a folder that this user can write to.",
            f"Give it to the user who runs the server, or set {variable} to another.",
        )
        return
    own = (path for pattern in WRITTEN_BY_THE_SERVER for path in sorted(folder.glob(pattern)))
    if barred := [path.name for path in own if not os.access(path, os.R_OK | os.W_OK)]:
        yield problem(
            f"This user can't write to {', '.join(barred)} in {folder}.",
            "Give them to the user who runs the server. A command run with sudo can cause this.",
        )
    free = shutil.disk_usage(nearest).free
    space = f"{free // MEGABYTE:,} MB free"
    if free < LITTLE_SPACE:
        yield (problem if free < TOO_LITTLE_SPACE else warning)(
            f"{folder} has only {space}.", "Make room on that disk."
        )
    elif nearest != folder:
        yield ok(f"{folder} will be made at the first start, with {space}.")
    elif not barred:
        yield ok(f"{folder} is writable, with {space}.")


def _key_file(file: Path) -> Findings:
    is_open_to_all = file.exists() and file.stat().st_mode & 0o004
    if os.name == "posix" and is_open_to_all and file.parent.stat().st_mode & 0o001:
        yield warning("Other users can read the secret key.", f"Run `chmod 600 {file}`.")
