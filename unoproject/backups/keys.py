"""The secret key, without which the sessions in a database log nobody in."""

import os

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.core import signing
from django.core.management import CommandError

from unoproject import environment

NEWEST_SESSION = "SELECT session_data FROM django_session ORDER BY expire_date DESC LIMIT 1"


def has_signed(key: str, session_data: str) -> bool:
    try:
        signing.Signer(key=key, salt=SessionStore().key_salt).unsign(session_data)
    except signing.BadSignature:
        return False
    return True


def require_adoptable(key: str) -> None:
    if environment.text("SECRET_KEY") not in ("", key):
        raise CommandError(
            "SECRET_KEY is set, and is not the backup's key, so everyone would be logged out and "
            "guests could not get back in. Unset it, or set it to the secret_key on the backup's "
            "first line (gzip -dc FILE | head -n 1). To log everyone out, add --keep-key."
        )


def adopt(key: str) -> None:
    if key == settings.SECRET_KEY:
        return
    # In place, so that the file keeps its owner and a full disk can't leave it empty.
    with (settings.DATA_DIR / "secret_key").open("r+", encoding="utf-8") as file:
        file.write(key)
        file.truncate()
        os.fsync(file.fileno())
