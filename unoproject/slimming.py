"""Static file storage that leaves out what only a reader of the source needs."""

import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from servestatic.storage import CompressedManifestStaticFilesStorage

OWN_FOLDERS = ("js/", "css/")
# Only a comment that has its lines to itself can be told from a string without parsing.
OWN_LINE_COMMENT = re.compile(r"^(?://.*|/\*(?:[^*]|\*(?!/))*\*/)$", re.MULTILINE)
INDENT = re.compile(r"^[ \t]+", re.MULTILINE)
CSS_REFERENCE = re.compile(r'(@import )?url\("(?![a-z]+:|[/#])([^"]+)"\)(?(1);)')


class SlimStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    def post_process(self, paths: dict[str, Any], *args: Any, **kwargs: Any) -> Iterator[Any]:
        own = [name for name in paths if Path(name).as_posix().startswith(OWN_FOLDERS)]
        slimmed = {name: text for name in own if (text := self._slim(Path(name))) is not None}
        if not kwargs.get("dry_run"):
            for name, text in slimmed.items():
                Path(self.path(name)).write_text(text, encoding="utf-8")
        # Fingerprints are then taken from these copies, and not from the sources.
        yield from super().post_process(
            paths | {name: (self, name) for name in slimmed}, *args, **kwargs
        )

    def _slim(self, name: Path) -> str | None:
        root = Path(self.location)
        if name.suffix == ".js":
            return without_comments((root / name).read_text(encoding="utf-8"))
        if name.suffix == ".css":
            return without_comments(with_imports(root, name.as_posix(), name.parent.as_posix()))
        return None


def without_comments(source: str) -> str:
    """Every line keeps its number, so that a stack trace still points into the source."""
    return OWN_LINE_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), INDENT.sub("", source))


def with_imports(root: Path, sheet: str, served_from: str) -> str:
    """The style sheet with those that it imports in their places, to be fetched in one request."""

    def resolve(found: re.Match[str]) -> str:
        target = posixpath.normpath(posixpath.join(posixpath.dirname(sheet), found[2]))
        if found[1]:
            return with_imports(root, target, served_from)
        return f'url("{posixpath.relpath(target, served_from)}")'

    return CSS_REFERENCE.sub(resolve, (root / sheet).read_text(encoding="utf-8"))
