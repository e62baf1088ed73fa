"""Files that `restore` turns down before it looks at the database."""

import gzip
import io

import pytest

from tests.operations.backing_up import OLD_BACKUP, lines_of, packed
from unoproject.backups import restoring
from unoproject.backups.archive import Unreadable

WHOLE = OLD_BACKUP.read_bytes()
HEADER, *REST = LINES = lines_of(WHOLE)
LATER = [*HEADER["migrations"], ["game", "9999_later"]]
MIDDLE = len(WHOLE) // 2

REFUSED = {
    "an empty file": (b"", "is empty"),
    "half a file": (WHOLE[:MIDDLE], "damaged or cut short"),
    "all but its last byte": (WHOLE[:-1], "damaged or cut short"),
    "one changed bit": (
        WHOLE[:MIDDLE] + bytes([WHOLE[MIDDLE] ^ 1]) + WHOLE[MIDDLE + 1 :],
        "damaged or cut short",
    ),
    "a backup that was interrupted": (packed(LINES[:-1]), "damaged or cut short"),
    "only a first line": (packed([HEADER]), "damaged or cut short"),
    "a missing row": (packed(LINES[:-4] + LINES[-3:]), "damaged or cut short"),
    "two backups in one file": (WHOLE + WHOLE, "damaged or cut short"),
    "a later format": (packed([{"format": HEADER["format"], "version": 2}]), "newer release"),
    "a later migration": (packed([HEADER | {"migrations": LATER}, *REST]), "game.9999_later"),
    "an unpacked backup": (gzip.decompress(WHOLE), "Pack it again"),
    "one that PowerShell saved as text": (WHOLE.decode("cp437").encode("utf-16"), "re-encoded"),
    "a SQLite file": (b"SQLite format 3\0", "a SQLite database, not a backup"),
    "a gzipped SQL dump": (gzip.compress(b"-- PostgreSQL database dump\n"), "not a backup"),
    "gzipped JSON of another kind": (packed([{"format": "x", "version": 1}]), "not a backup"),
    "a picture": (b"\x89PNG\r\n", "not a backup"),
}


@pytest.mark.parametrize(("data", "reason"), REFUSED.values(), ids=REFUSED)
def test_a_file_that_is_no_whole_backup_is_refused_with_the_reason(data, reason):
    with pytest.raises(Unreadable, match=reason):
        restoring.check(io.BytesIO(data))


def test_a_backup_that_was_unpacked_and_packed_again_is_read():
    assert restoring.check(io.BytesIO(packed(LINES))).secret_key == HEADER["secret_key"]
