"""Static file storage that leaves out what only a reader of the source needs."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from django.contrib.staticfiles import finders
from servestatic.storage import CompressedManifestStaticFilesStorage

# Our own code, and the one library that is not published minified.
COMMENTED = re.compile(r"js/.+\.js|css/.+\.css|vendor/three/.+\.js")
# Nothing is parsed, so only casts and comments on lines of their own go. No markup may hold one.
OWN_LINE_COMMENT = re.compile(
    r"^(?:// .*|/\*(?![*\s]*@license)(?:[^*]++|\*(?!/))*+\*/)$", re.MULTILINE
)
CAST = re.compile(r"/\*\* @type \{[^\n*]+\} \*/ ")
INDENT = re.compile(r"^[ \t]+", re.MULTILINE)
CSS_REFERENCE = re.compile(r'(@import )?url\("(?![a-z]+:|[/#])([^"]+)"\)(?(1);)')


class SlimStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    def post_process(
        self, paths: dict[str, Any], dry_run: bool = False, **options: Any
    ) -> Iterator[Any]:
        if dry_run:
            return
        own = [name for name in paths if COMMENTED.fullmatch(Path(name).as_posix())]
        for name in own:
            Path(self.path(name)).write_text(slimmed(Path(name).as_posix()), encoding="utf-8")
        # Fingerprints are then taken from these copies, and not from the sources.
        yield from super().post_process(paths | {name: (self, name) for name in own}, **options)

    def compress_files(self, paths: Iterable[str]) -> Any:
        """Pages ask only for the fingerprinted copies, and a first start waits for this."""
        return super().compress_files(set(paths) & set(self.hashed_files.values()))


def slimmed(name: str) -> str:
    is_sheet = name.endswith(".css")
    return without_comments(with_imports(name, posixpath.dirname(name)) if is_sheet else read(name))


def read(name: str) -> str:
    if not (source := finders.find(name)):
        raise FileNotFoundError(f"There is no static file {name}")
    return Path(source).read_text(encoding="utf-8")


def without_comments(source: str) -> str:
    """Every line keeps its number, so that a stack trace still points into the source."""
    code = CAST.sub("", INDENT.sub("", source))
    return OWN_LINE_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), code)


def with_imports(sheet: str, served_from: str) -> str:
    """The style sheet with those that it imports in their places, to be fetched in one request."""

    def resolve(found: re.Match[str]) -> str:
        target = posixpath.normpath(posixpath.join(posixpath.dirname(sheet), found[2]))
        if found[1]:
            return with_imports(target, served_from)
        return f'url("{posixpath.relpath(target, served_from)}")'

    return CSS_REFERENCE.sub(resolve, read(sheet))
