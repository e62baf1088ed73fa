"""Keeps the served static files in step with their sources, with no separate collect step."""

import hashlib
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from filelock import FileLock


def collect_if_changed() -> None:
    """Fingerprint and compress the static files, unless that is done for these very sources."""
    stamp = Path(settings.STATIC_ROOT) / "sources.sha256"
    digest = _digest_of_sources()
    with FileLock(settings.DATA_DIR / "static.lock"):
        if stamp.is_file() and stamp.read_text() == digest:
            return
        call_command("collectstatic", clear=True, interactive=False, verbosity=0)
        stamp.write_text(digest)


def _digest_of_sources() -> str:
    digest = hashlib.sha256()
    sources = (found for finder in finders.get_finders() for found in finder.list([]))
    for path in sorted(storage.path(name) for name, storage in sources):
        digest.update(path.encode() + Path(path).read_bytes())
    return digest.hexdigest()
