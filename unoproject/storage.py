"""Where the site keeps things: the data folder, the secret key and the database."""

import os
import secrets
from pathlib import Path
from typing import Any

from filelock import FileLock
from platformdirs import user_data_path

from unoproject import environment


def data_path() -> Path:
    return _path("DATA_DIR", user_data_path("unoproject", appauthor=False))


def cache_path() -> Path:
    """For what can be made again. Two releases may share their data, but not this."""
    return _path("CACHE_DIR", data_path())


def data_folder() -> Path:
    return _made(data_path(), "DATA_DIR (or --data-dir)")


def cache_folder() -> Path:
    return _made(cache_path(), "CACHE_DIR")


def secret_key(folder: Path) -> str:
    """The key kept in `folder`. Of several processes that start at once, the first makes it."""
    path = folder / "secret_key"
    with FileLock(path.with_suffix(".lock")):
        path.touch(mode=0o600)
        if not path.read_text(encoding="utf-8").strip():
            path.write_text(secrets.token_urlsafe(48), encoding="utf-8")
        return path.read_text(encoding="utf-8").strip()


def database(folder: Path) -> dict[str, Any]:
    """Postgres if DATABASE_URL names one, else SQLite in `folder`."""
    if postgres := environment.postgres("DATABASE_URL"):
        # Short waits turn an outage into a quick error. A short reconnect_timeout keeps the
        # pool's back-off from growing, so it is back soon after the database is.
        pool = {"min_size": 2, "max_size": 16, "timeout": 3, "reconnect_timeout": 3}
        options = {"connect_timeout": 3, **postgres.get("OPTIONS", {}), "pool": pool}
        return postgres | {"ENGINE": "unoproject.postgres", "OPTIONS": options, "CONN_MAX_AGE": 0}
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": folder / "db.sqlite3",
        "OPTIONS": {
            # A transaction that starts as a reader can't wait for the write lock later.
            "transaction_mode": "IMMEDIATE",
            # Moves rewrite the same few index pages, so a longer log has fewer to copy back.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA wal_autocheckpoint=4000",
            "timeout": 10,
        },
    }


def _path(variable: str, default: Path) -> Path:
    return Path(environment.text(variable) or default).expanduser().absolute()


def _made(folder: Path, variable: str) -> Path:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if os.access(folder, os.W_OK):
            return folder
    except OSError:
        pass
    accepted = f"a folder that this user can write to, which {folder} is not"
    raise environment.BadVariable(variable, accepted)
