"""Most of a server's first start goes on migrations and static files, so later ones copy them."""

import atexit
import os
import shutil
import sqlite3
import tempfile
import threading
from contextlib import closing
from functools import cache
from pathlib import Path

STATIC = "collected-static"
DATABASE = "db.sqlite3"

_one_at_a_time = threading.Lock()


def give(data_dir):
    _copy_what_is_missing(_kept(), data_dir)


def keep(data_dir):
    """From a server that has just started for the first time, and has had no visitor."""
    _copy_what_is_missing(data_dir, _kept())


@cache
def _kept():
    folder = tempfile.mkdtemp(prefix="gamenight-head-start-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def _copy_what_is_missing(source, target):
    with _one_at_a_time:
        target.mkdir(exist_ok=True)
        if (source / STATIC).exists() and not (target / STATIC).exists():
            shutil.copytree(source / STATIC, target / STATIC, copy_function=os.link)
        if (source / DATABASE).exists() and not (target / DATABASE).exists():
            _copy_schema(source / DATABASE, target / DATABASE)


def _copy_schema(source, target):
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new, new:
        old.backup(new)
        new.execute("DELETE FROM game_process")
