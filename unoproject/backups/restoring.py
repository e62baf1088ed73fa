"""A restore from start to end: every refusal first, then a safety copy, then the change."""

from collections.abc import Callable
from contextlib import ExitStack
from enum import Enum, auto
from pathlib import Path
from typing import IO

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError

from unoproject.server import schema

from . import archive, database, files, keys, rebuilding, replacing, servers, snapshot

SAFETY_COPY = "before-restore"
# A site that has been started, and never used, has rows in these alone.
BOOKKEEPING = {"auth_permission", "django_content_type", "django_session", "game_process"}


class Found(Enum):
    NOTHING = auto()
    SITE = auto()
    DAMAGED_FILE = auto()


def check(stream: IO[bytes]) -> archive.Header:
    """Raise Unreadable unless this release can restore it."""
    header = archive.verify(stream)
    if unknown := schema.unknown_among(header.migrations):
        raise archive.Unreadable(
            f"The backup is from a newer release, which has the migration {'.'.join(unknown[0])}. "
            "Upgrade, then restore."
        )
    return header


def restore(
    stream: IO[bytes], *, replace: bool, keep_key: bool, tell: Callable[[str], None]
) -> archive.Header:
    header = check(stream)
    if not keep_key:
        keys.require_adoptable(header.secret_key)
    with servers.kept_out():
        found, copy = _make_way(replace, tell)
        damaged_goes_to = copy if found is Found.DAMAGED_FILE else None
        with ExitStack() as if_not_rebuilt:
            if found is Found.SITE:
                if_not_rebuilt.callback(copy.unlink)  # The site itself is then still there.
            with replacing.blank_database(damaged_goes_to=damaged_goes_to):
                rebuilding.rebuild(stream, header)
                if_not_rebuilt.pop_all()
        if not keep_key:
            keys.adopt(header.secret_key)
    if found is not Found.NOTHING:
        tell(f"What was here before is in {copy}.")
    return header


def _make_way(replace: bool, tell: Callable[[str], None]) -> tuple[Found, Path]:
    """What the database holds now, and the file that is to keep it."""
    copy = files.dated(settings.DATA_DIR, SAFETY_COPY)
    try:
        tables = database.site_tables(database.applied_migrations())
        if tables:
            servers.require_none_elsewhere(tell)
        if not any(database.has_rows(table) for table in tables if table not in BOOKKEEPING):
            return Found.NOTHING, copy
        _require(replace, f"There is already a site in {database.name()}.")
        with files.created(copy) as stream:
            snapshot.write(stream)
    except DatabaseError as error:
        # SQLite's other failures, such as a full disk, are all of some subclass.
        if not (database.is_sqlite() and type(error) is DatabaseError):
            raise
        _require(replace, f"{database.sqlite_file()} is damaged ({error}).")
        return Found.DAMAGED_FILE, files.dated(settings.DATA_DIR, SAFETY_COPY, ".damaged")
    return Found.SITE, copy


def _require(replace: bool, obstacle: str) -> None:
    if not replace:
        raise CommandError(
            f"{obstacle} To replace it, add --replace. A copy is kept in the data folder."
        )
