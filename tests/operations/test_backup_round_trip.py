"""Every row of every model, from SQLite to Postgres and back."""

import json
import re
import sqlite3
import stat
from contextlib import closing
from types import SimpleNamespace

import pytest

from tests.operations.backing_up import refusal, succeed
from tests.operations.every_table import DELETED_ID
from tests.support import head_start
from tests.support.services import Postgres

pytestmark = pytest.mark.one_backend

TOOLS = "from tests.operations.every_table import fill, show\n"
NEW_PLAYER = "print(Player.objects.create_guest('Di').pk)"


def shell(code, **variables):
    return succeed("shell", "-v0", "-c", TOOLS + code, **variables).splitlines()


@pytest.fixture(scope="module")
def origin(tmp_path_factory):
    folder, backups = tmp_path_factory.mktemp("origin"), tmp_path_factory.mktemp("backups")
    head_start.give(folder)
    succeed("migrate", DATA_DIR=folder)
    (rows,) = shell("fill(); show()", DATA_DIR=folder)
    succeed("backup", backups, "--data-dir", folder)
    (file,) = backups.iterdir()
    return SimpleNamespace(folder=folder, file=file, rows=json.loads(rows))


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as running:
        yield running


def test_nothing_is_lost_on_the_way_to_postgres_and_back(origin, postgres, tmp_path):
    assert all(origin.rows.values())
    key = (origin.folder / "secret_key").read_text()
    there = {"DATA_DIR": tmp_path / "there", "DATABASE_URL": postgres.create_database()}
    succeed("restore", origin.file, SECRET_KEY=key, **there)
    succeed("backup", tmp_path / "second", SECRET_KEY=key, **there)
    back = {"DATA_DIR": tmp_path / "back"}
    succeed("restore", tmp_path / "second", **back)

    for site in (there, back):
        rows, new_id = shell(f"show(); {NEW_PLAYER}", **site)
        assert json.loads(rows) == origin.rows
        assert int(new_id) == DELETED_ID + 1
    assert (tmp_path / "back/secret_key").read_text() == key


def test_a_backup_has_a_dated_name_and_is_its_owners_alone(origin):
    assert re.fullmatch(r"game-night-\d{4}-\d\d-\d\d-\d{6}\.jsonl\.gz", origin.file.name)
    assert stat.S_IMODE(origin.file.stat().st_mode) == 0o600


def test_a_backup_overwrites_no_file(origin, tmp_path):
    (file := tmp_path / "notes").write_text("Mine.")
    assert "already exists" in refusal("backup", file, DATA_DIR=origin.folder)
    assert (list(tmp_path.iterdir()), file.read_text()) == ([file], "Mine.")


def test_a_folder_without_a_site_gives_no_backup(tmp_path):
    (backups := tmp_path / "backups").mkdir()
    assert "There is no site" in refusal("backup", backups, DATA_DIR=tmp_path)
    assert not [*backups.iterdir(), *tmp_path.glob("db.*")]


def test_another_key_in_the_environment_is_refused(origin, tmp_path):
    line = refusal("restore", origin.file, DATA_DIR=tmp_path, SECRET_KEY="another")
    assert "SECRET_KEY is set, and is not the backup's key" in line
    assert not (tmp_path / "db.sqlite3").exists()


def test_a_damaged_database_is_replaced_and_kept_as_it_was(origin, tmp_path):
    (tmp_path / "db.sqlite3").write_text("Not a database.")
    (tmp_path / "secret_key").write_text("This site's own.")
    succeed("restore", "--replace", "--keep-key", origin.file, DATA_DIR=tmp_path)
    (kept,) = tmp_path.glob("before-restore-*")
    assert kept.read_text() == "Not a database."
    assert (tmp_path / "secret_key").read_text() == "This site's own."
    with closing(sqlite3.connect(tmp_path / "db.sqlite3")) as database:
        assert database.execute("SELECT count(*) FROM game_move").fetchone() == (2,)
