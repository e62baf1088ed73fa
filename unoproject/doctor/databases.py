"""The database. It is opened read-only and not through Django, which would make or alter it."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from threading import Timer
from typing import Any

import psycopg
from django.db import connection

from unoproject.backups import keys
from unoproject.server import schema

from .findings import Findings, ok, problem, reason, unescaped_password, warning
from .loading import Site

CHECK_FILE_SECONDS = 3
CONNECT_SECONDS = 3
RESTORE = "Restore a backup with `unoproject restore --replace FILE`, which keeps this file."
POSTGRES_FACTS = """
    SELECT current_setting('server_encoding'), pg_is_in_recovery(),
        coalesce(has_schema_privilege(current_schema(), 'CREATE'), false),
        array(SELECT relname::text FROM pg_class WHERE relkind = 'r' AND pg_table_is_visible(oid))
"""
POSTGRES_FIXES = {
    "password": "Correct the user or password in DATABASE_URL. Percent-encode any @ : / ? or #.",
    "does not exist": "Create it in Postgres, or correct DATABASE_URL.",
    "pg_hba.conf": "Allow this machine and user in pg_hba.conf, or add ?sslmode=require.",
    "": "Start Postgres, or correct the host and port in DATABASE_URL.",
}

Ask = Callable[[str], Any]


def examine(site: Site) -> Findings:
    if "DATABASE_URL" in site.refusals:
        yield warning("Not checked.", "Correct DATABASE_URL first.")
    elif connection.vendor == "sqlite":
        yield from _sqlite(site, site.data_dir / "db.sqlite3")
    elif misread := unescaped_password("DATABASE_URL"):
        yield misread
    else:
        yield from _postgres(site)


def _sqlite(site: Site, file: Path) -> Findings:
    if not os.path.lexists(file):
        yield ok("SQLite. There is no database yet, and the first start makes one.")
        return
    # Where there is no log, any other way of reading would leave one behind.
    how = "mode=ro" if Path(f"{file}-wal").exists() else "immutable=1"
    try:
        with closing(sqlite3.connect(f"{file.as_uri()}?{how}", timeout=2, uri=True)) as database:
            tables = [name for (name,) in database.execute("SELECT name FROM sqlite_master")]
            if _is_damaged(database):
                raise sqlite3.DatabaseError("some of its pages are damaged")
            yield ok(f"SQLite, in {file} ({file.stat().st_size / 1e6:,.1f} MB).")
            yield from _contents(site, database.execute, tables)
    except sqlite3.OperationalError as error:
        yield problem(
            f"Can't read {file}: {reason(error)}.",
            "Check its owner and permissions, and close any other program that has it open.",
        )
    except sqlite3.DatabaseError as error:
        yield problem(f"Can't read {file}: {reason(error)}.", RESTORE)


def _is_damaged(database: sqlite3.Connection) -> bool:
    """As far as can be told in a few seconds."""
    limit = Timer(CHECK_FILE_SECONDS, database.interrupt)
    limit.start()
    try:
        return bool(database.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)])
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
            raise
        return False
    finally:
        limit.cancel()


def _postgres(site: Site) -> Findings:
    given = connection.settings_dict
    place = f"Postgres at {given['HOST'] or 'its local socket'}, port {given['PORT'] or 5432}"
    options = connection.get_connection_params() | {"connect_timeout": CONNECT_SECONDS}
    try:
        with psycopg.connect(**options) as database:
            database.read_only = True
            release = database.info.server_version // 10_000
            yield ok(f"{place} answers (version {release}, database {given['NAME']}).")
            ((encoding, is_replica, may_create, tables),) = database.execute(POSTGRES_FACTS)
            yield from _postgres_setup(release, encoding, is_replica, may_create)
            yield from _contents(site, database.execute, tables)
            yield from _left_on_sqlite(site, database.execute, tables)
    except psycopg.errors.InsufficientPrivilege as error:
        yield problem(
            f"Postgres says: {reason(error)}.", "Make DATABASE_URL's user the tables' owner."
        )
    except psycopg.Error as error:
        why = reason(error).rpartition("failed: ")[2]
        fix = next(fix for sign, fix in POSTGRES_FIXES.items() if sign in why)
        yield problem(f"Can't use {place}: {why}.", fix)


def _postgres_setup(release: int, encoding: str, is_replica: bool, may_create: bool) -> Findings:
    (oldest, *_minor) = connection.features.minimum_database_version or (0,)
    if release < oldest:
        yield problem(f"Postgres {release} is too old.", f"Use version {oldest} or later.")
    if encoding != "UTF8":
        yield problem(
            f"The database's encoding is {encoding}, which doesn't suit every name.",
            "Make one with `createdb --encoding UTF8 --template template0`.",
        )
    if is_replica:
        yield problem("It is a read-only replica.", "Point DATABASE_URL at the primary.")
    elif not may_create:
        yield problem(
            "This user may not create tables, so migrating fails.",
            "Make it the database's owner: ALTER DATABASE name OWNER TO user.",
        )


def _contents(site: Site, ask: Ask, tables: list[str]) -> Findings:
    has_record = "django_migrations" in tables
    applied = list(ask("SELECT app, name FROM django_migrations")) if has_record else []
    if not applied:
        yield ok("It is empty, and the first start makes its tables.")
    elif unknown := schema.unknown_among(applied):
        yield problem(
            f"A newer release has migrated it ({'.'.join(unknown[-1])}).",
            "Install that release again, or restore a backup from before the upgrade.",
        )
    elif missing := schema.missing_from(applied):
        yield warning(
            f"Migrations yet to be applied: {len(missing)}.",
            "Run `unoproject backup`, then start the server, which applies them.",
        )
    else:
        yield ok("Its tables are up to date.")
    newest = ask(keys.NEWEST_SESSION).fetchone() if "django_session" in tables else None
    if newest and not (site.secret_key and keys.has_signed(site.secret_key, newest[0])):
        yield warning(
            "The newest login was signed with another secret key, so guests can't get back in.",
            "Use the SECRET_KEY, or the data folder's secret_key file, that the site had before.",
        )


def _left_on_sqlite(site: Site, ask: Ask, tables: list[str]) -> Findings:
    has_players = "lobby_player" in tables and ask("SELECT 1 FROM lobby_player LIMIT 1").fetchone()
    if not has_players and os.path.lexists(site.data_dir / "db.sqlite3"):
        yield warning(
            "It has no players, while the data folder has a SQLite database that is not in use.",
            "To move that, run `unoproject backup` without DATABASE_URL, and `restore` with it.",
        )
