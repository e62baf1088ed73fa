"""The backup file: gzipped lines of JSON, which docs/backups.md describes.

Every later release has to read what this one writes, so a change here needs a new VERSION and
keeps the old reader.
"""

import gzip
import zlib
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime, timedelta
from itertools import groupby
from typing import IO, Any

import msgspec
from django.core.management import CommandError

FORMAT = "game-night-backup"
VERSION = 1
SUFFIX = ".jsonl.gz"
# Higher levels take several times as long for a little less, beside a site that needs the CPU.
COMPRESSION = 3
MOST_HEADER_BYTES = 1 << 20
MICROSECOND = timedelta(microseconds=1)

Row = Sequence[Any]


class Label(msgspec.Struct):
    """What the first line says in every version."""

    format: str
    version: int


class Header(Label):
    release: str
    made_at: datetime
    secret_key: str
    migrations: list[tuple[str, str]]


class Table(msgspec.Struct, tag="table"):
    """Its rows follow. `last_id` is the highest ever given out, whose row may be gone."""

    name: str
    columns: list[str]
    last_id: int | None


class End(msgspec.Struct, tag="end"):
    rows: int


class Unreadable(CommandError):
    pass


class Damaged(Unreadable):
    def __init__(self) -> None:
        super().__init__("The backup is damaged or cut short. Copy it again, or use another.")


_decode = msgspec.json.Decoder(list[Any] | Table | End).decode
_encoder = msgspec.json.Encoder()


def write(
    stream: IO[bytes], header: Header, tables: Iterable[tuple[Table, Iterable[Sequence[Row]]]]
) -> int:
    """Each table comes with its rows in batches. Gives the number of rows."""
    count = 0
    with gzip.GzipFile("", "wb", COMPRESSION, stream) as file:
        file.write(_encoder.encode_lines([header]))
        for table, batches in tables:
            file.write(_encoder.encode_lines([table]))
            for rows in batches:
                file.write(_encoder.encode_lines([list(map(_portable, row)) for row in rows]))
                count += len(rows)
        file.write(_encoder.encode_lines([End(count)]))
    return count


def verify(stream: IO[bytes]) -> Header:
    """Read all of it, and raise Unreadable unless it is a whole backup that this release knows."""
    _require_gzip(stream)
    try:
        with gzip.open(stream) as file:
            header = _header(file.readline(MOST_HEADER_BYTES))
            rows, last = 0, b""
            for last in file:
                rows += last.startswith(b"[")
            if _decode(last) != End(rows):
                raise Damaged
    except (EOFError, gzip.BadGzipFile, zlib.error, msgspec.DecodeError):
        raise Damaged from None
    return header


def tables(stream: IO[bytes]) -> Iterator[tuple[Table, Iterator[list[Any]]]]:
    """Of a verified backup. A table's rows are to be read before the next table is."""
    stream.seek(0)
    with gzip.open(stream) as file:
        file.readline()
        latest = None

        def table_of(line: object) -> object:
            nonlocal latest
            latest = latest if isinstance(line, list) else line
            return latest

        for table, lines in groupby(map(_decode, file), table_of):
            if isinstance(table, Table):
                yield table, (line for line in lines if isinstance(line, list))


def _portable(value: object) -> object:
    """The two kinds of value on which the databases differ."""
    if type(value) is datetime:
        return value if value.tzinfo else value.replace(tzinfo=UTC)
    return value // MICROSECOND if type(value) is timedelta else value


def _require_gzip(stream: IO[bytes]) -> None:
    start = stream.read(64)
    stream.seek(0)
    if start.startswith(b"\x1f\x8b"):
        return
    if not start:
        raise Unreadable("The backup is empty.")
    if start.startswith(b"SQLite format"):
        raise Unreadable(
            "That is a SQLite database, not a backup. To make one of it, name it db.sqlite3 "
            "and give its folder to `unoproject backup --data-dir`."
        )
    if FORMAT.encode() in start:
        raise Unreadable("The backup has been unpacked. Pack it again with gzip.")
    if start.startswith((b"\xff\xfe", b"\xef\xbb\xbf", b"\x1f\xef\xbf\xbd", b"\x1f\xc2\x8b")):
        raise Unreadable(
            "That file is text. If it was a backup, it was re-encoded on its way, as by > in "
            "Windows PowerShell. Take it again, straight to a file."
        )
    raise _foreign()


def _header(line: bytes) -> Header:
    try:
        label = msgspec.json.decode(line, type=Label)
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise _foreign() from None
    if label.format != FORMAT:
        raise _foreign()
    if label.version > VERSION:
        raise Unreadable(
            f"The backup is from a newer release (format {label.version}). Upgrade, then restore."
        )
    return msgspec.json.decode(line, type=Header)


def _foreign() -> Unreadable:
    return Unreadable("That file is not a backup made by `unoproject backup`.")
