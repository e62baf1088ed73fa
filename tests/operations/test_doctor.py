"""`unoproject doctor`, as it is run: on a healthy site, a broken one and none."""

import socket
import sqlite3
from contextlib import closing

import psycopg
import pytest
import redis

from tests.support import free_port
from tests.support.server import run_command
from tests.support.services import Postgres, Redis

PASSWORD = "hunter2"


class Report:
    def __init__(self, folder, port=None, **variables):
        options = ["--host", "127.0.0.1", "--port", port or free_port(), "--data-dir", folder]
        ended = run_command("doctor", *options, **variables)
        self.text, self.lines = ended.stdout, ended.stdout.splitlines()
        assert ended.stderr == ""
        assert PASSWORD not in self.text
        assert "\x1b" not in self.text
        assert ended.returncode == bool(self.of("problem"))
        for line, following in zip(self.lines, self.lines[1:], strict=False):
            assert ("Fix: " in following) == line.startswith(("  problem", "  warning"))

    def of(self, level):
        return "\n".join(line for line in self.lines if line.startswith(f"  {level}"))


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_a_serving_site_is_found_healthy(server):
    report = Report(server.data_dir, server.port, **server.env, PUBLIC_URL=server.url)
    assert not report.of("problem"), report.text
    assert "tables are up to date" in report.of("ok")
    assert f"Game Night answers on port {server.port}" in report.of("ok")
    assert "WebSockets get through" in report.of("ok")
    assert ("passes messages on" in report.of("ok")) == ("REDIS_URL" in server.env)
    assert "means the phone itself" in report.of("warning")
    assert "RATE_LIMITS is off" in report.of("warning")


def test_before_the_first_start_nothing_is_wrong_and_nothing_is_made(tmp_path):
    report = Report(tmp_path / "data")
    assert report.lines[-1] == "Found no problems and 1 warning."
    assert "only this computer can connect" in report.of("warning")
    assert not list(tmp_path.iterdir())


def test_every_bad_variable_is_named_once(tmp_path):
    bad = {"TICK_MS": 1, "PUBLIC_URL": "games", "DATABASE_URL": f"mysql://me:{PASSWORD}@127.0.0.1"}
    bad |= {"EMAIL_URL": "mail", "EMAIL_FROM": "games@example.com"}
    (tmp_path / "file").touch()
    problems = Report(tmp_path / "file/data", GITHUB_CLIENT_ID="1", **bad).of("problem")
    blamed = sorted(line.split()[1] for line in problems.splitlines())
    missing = ["DATABASE_URL", "EMAIL_URL", "GITHUB_CLIENT_SECRET", "PUBLIC_URL", "TICK_MS"]
    assert blamed == [str(tmp_path / "file"), *missing]


def test_risky_settings_and_servers_that_never_answer_are_problems(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        port = silent.getsockname()[1]
        report = Report(
            tmp_path,
            port,
            DATABASE_URL=f"postgres://me:{PASSWORD}@127.0.0.1:{port}/site",
            REDIS_URL=f"redis://:{PASSWORD}@127.0.0.1:{port}",
            PUBLIC_URL=f"https://127.0.0.1:{port}",
            RATE_LIMITS="off",
            SECRET_KEY=PASSWORD,
        )
    for words in ("key is weak", "RATE_LIMITS", "use Postgres", "reach Redis", "is taken by"):
        assert words in report.of("problem")
    assert "TRUSTED_PROXIES is empty" in report.of("warning")
    assert "security.W" not in report.text


def test_a_password_that_cuts_its_url_short_is_not_shown(tmp_path):
    address = f"127.0.0.1:{free_port()}/{PASSWORD}@127.0.0.1"
    report = Report(
        tmp_path, DATABASE_URL=f"postgres://{address}/x", REDIS_URL=f"redis://{address}"
    )
    assert report.of("problem").count("in its password") == 2


MIGRATED_BY = {
    "an older release": ("0001_initial", "warning", "yet to be applied"),
    "a newer release": ("9999_later", "problem", "newer release has migrated it (game.9999_later)"),
}


@pytest.mark.parametrize(("migration", "level", "words"), MIGRATED_BY.values(), ids=MIGRATED_BY)
def test_another_releases_database_is_told_and_left_alone(tmp_path, migration, level, words):
    with closing(sqlite3.connect(tmp_path / "db.sqlite3")) as database:
        database.executescript(
            f"""PRAGMA journal_mode = WAL;
            CREATE TABLE django_migrations AS SELECT 'game' AS app, '{migration}' AS name;
            CREATE TABLE django_session AS SELECT 'a:b:c' AS session_data, 1 AS expire_date"""
        )
    before = contents(tmp_path)
    report = Report(tmp_path)
    assert words in report.of(level)
    assert "signed with another secret key" in report.of("warning")
    assert contents(tmp_path) == before


def test_a_damaged_database_and_a_redis_that_passes_nothing_on_are_problems(tmp_path):
    (tmp_path / "db.sqlite3").write_text("Not a database.")
    with Redis() as running, redis.Redis.from_url(running.url) as client:
        client.execute_command("ACL", "SETUSER", "default", "resetchannels")
        report = Report(tmp_path, REDIS_URL=running.url)
    assert "file is not a database" in report.of("problem")
    assert "passes no messages on" in report.of("problem")
    assert "REDIS_URL is set without DATABASE_URL" in report.of("warning")


def test_a_postgres_user_who_cannot_migrate_is_told_and_so_is_a_site_left_on_sqlite(tmp_path):
    (tmp_path / "db.sqlite3").touch()
    with Postgres() as postgres, psycopg.connect(postgres.url, autocommit=True) as admin:
        admin.execute("CREATE USER visitor; REVOKE CREATE ON SCHEMA public FROM PUBLIC")
        report = Report(tmp_path, DATABASE_URL=postgres.url.replace("//postgres@", "//visitor@"))
    assert "may not create tables" in report.of("problem")
    assert "SQLite database that is not in use" in report.of("warning")
