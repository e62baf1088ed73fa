"""Telling whoever started the site how to become its admin. There is no default password."""

import os
import shlex
import shutil
import socket
import subprocess
import sys
from pathlib import Path

from django.conf import settings
from django.db import connection

from lobby.models import Player


def has_admin() -> bool:
    try:
        return Player.objects.filter(is_staff=True, is_superuser=True, is_active=True).exists()
    finally:
        connection.close()


def how_to_make_one(admin_address: str) -> list[str]:
    words = [*_program(), "createsuperuser"]
    # Another terminal may not have this one's environment.
    if os.environ.get("DATA_DIR"):
        words += ["--data-dir", str(settings.DATA_DIR)]
    command = subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
    lines = [f"There is no admin yet. To make one for {admin_address}, run:", f"  {command}"]
    if Path("/.dockerenv").exists():
        lines.append(
            f"From outside this container, begin with: docker exec -it {socket.gethostname()}"
        )
    elif connection.vendor == "postgresql":
        # Not printed, since it has a password in it.
        lines.append("Give it the same DATABASE_URL as this server.")
    return lines


def _program() -> list[str]:
    """What starts this very install, from any folder."""
    started = Path(sys.argv[0]).absolute()
    if started.name == "manage.py":
        return [sys.executable, str(started)]
    if started.stem != "unoproject":
        return [sys.executable, "-m", "unoproject"]
    on_path = shutil.which("unoproject")
    return [
        "unoproject" if on_path and Path(on_path).resolve() == started.resolve() else str(started)
    ]
