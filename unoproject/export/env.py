"""env.js, which is the operator's to edit."""

import json
import re
import shutil
from pathlib import Path

from django.core.management import CommandError

NAME = "env.js"
AT_FIRST = b"""\
// The server that the join form suggests, such as "https://games.example.com". Blank is solo play.
// That server must list this site in ARENA_ORIGINS. Exporting again keeps this file.
window.ARENA_SERVER = "";
"""
# A whole statement that sets one string, at the start of a line or after a byte-order mark.
PLAIN_SETTING = re.compile(
    rb"(?:^|[\r\n])(?:\xef\xbb\xbf)?window\.ARENA_SERVER\s*=\s*"
    rb"""("[^"\r\n]*"|'[^'\r\n]*'|`[^`$]*`)(?=\s*(?:;|//|\w|\Z))"""
)
ANY_SETTING = re.compile(rb"ARENA_SERVER\W*=")


def wanted(file: Path, server: str | None) -> bytes:
    """What the file should hold. It stays bytes, so that its encoding and line ends are kept."""
    script = file.read_bytes() if file.exists() else AT_FIRST
    if server is None:
        return script
    if b"\0" in script:
        raise CommandError(f"{file} is not UTF-8. Save it as UTF-8, or leave out --server.")
    address = json.dumps(server).encode()
    for found in PLAIN_SETTING.finditer(script):
        before, after = script[: found.start(1)], script[found.end(1) :]
        is_comment = before.rfind(b"/*") > before.rfind(b"*/")
        if not is_comment and not ANY_SETTING.search(after):
            return before + address + after
    # Whatever cleverness the operator wrote stays, and a last line overrules it.
    return script + b"\nwindow.ARENA_SERVER = " + address + b";\n"


def write(file: Path, script: bytes) -> None:
    """In one step, so that a full disk can't empty it."""
    file = file.resolve()
    if not file.exists():
        file.write_bytes(script)
    elif file.read_bytes() != script:
        draft = file.with_name(f".{file.name}.draft")
        draft.write_bytes(script)
        shutil.copymode(file, draft)
        draft.replace(file)
