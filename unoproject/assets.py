"""Keeps the served static files in step with their sources, with no separate collect step."""

import hashlib
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from filelock import FileLock

from unoproject import slimming


def collect_if_changed() -> None:
    """Fingerprint and compress the static files, unless that is done for these very sources."""
    if not settings.STATIC_ROOT:  # `runserver` serves the sources themselves.
        return
    stamp = Path(settings.STATIC_ROOT) / "sources.sha256"
    release.cache_clear()
    digest = release()
    with FileLock(settings.CACHE_DIR / "static.lock"):
        if stamp.is_file() and stamp.read_text() == digest:
            return
        call_command("collectstatic", clear=True, interactive=False, verbosity=0)
        stamp.write_text(digest)


@cache
def release() -> str:
    """A digest of all that a browser keeps: scripts, styles, pictures and translations."""
    sources = {"slimming": Path(slimming.__file__)}
    for finder in finders.get_finders():
        for name, storage in finder.list([]):
            sources.setdefault(name, Path(storage.path(name)))
    for folder in map(Path, settings.LOCALE_PATHS):
        sources |= {str(file.relative_to(folder)): file for file in folder.rglob("*.mo")}
    digest = hashlib.sha256()
    for name, file in sorted(sources.items()):
        digest.update(name.encode() + file.read_bytes())
    return digest.hexdigest()[:16]
