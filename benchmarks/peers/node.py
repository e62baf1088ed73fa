"""The Node side: installing the peers, running one, and the driver that plays on any server."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tests.support import is_listening
from tests.support.process import Process

FOLDER = Path(__file__).with_name("node")
OLDEST_NODE = 22


def install() -> str:
    """Returns Node's version."""
    found = shutil.which("node") and subprocess.check_output(["node", "--version"], text=True)
    if not found or int(found.lstrip("v").partition(".")[0]) < OLDEST_NODE:
        sys.exit(f"Colyseus needs Node {OLDEST_NODE} or later, on the PATH.")
    lock, stamp = FOLDER / "package-lock.json", FOLDER / "node_modules" / ".installed-from"
    if not (stamp.exists() and stamp.read_bytes() == lock.read_bytes()):
        command = ["npm", "ci", "--no-audit", "--no-fund"]
        subprocess.run(command, cwd=FOLDER, stdout=sys.stderr, check=True)
        shutil.copyfile(lock, stamp)
    return found.strip()


class Peer(Process):
    def __init__(self, name: str, **variables: str) -> None:
        super().__init__()
        self.url = f"http://127.0.0.1:{self.port}"
        self._script = FOLDER / "servers" / f"{name}.js"
        # boardgame.io checks and freezes every state unless it is told that this is production.
        self._variables = {"NODE_ENV": "production", "PORT": str(self.port), **variables}

    def command(self) -> list[str]:
        return ["node", str(self._script)]

    def popen_options(self) -> dict[str, Any]:
        return {"env": {"PATH": os.environ["PATH"], **self._variables}}

    def is_ready(self) -> bool:
        return is_listening(self.port)


class DriverFailed(Exception):
    """It has printed why."""


class Driver:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        self._process = process

    def order(self, kind: str, **details: float) -> dict[str, Any]:
        self._process.stdin.write(json.dumps({"type": kind, **details}) + "\n")
        self._process.stdin.flush()
        if not (answer := self._process.stdout.readline()):
            raise DriverFailed
        return json.loads(answer)


@contextmanager
def driving(client: str, url: str) -> Iterator[Driver]:
    command = ["node", str(FOLDER / "drive.js"), client, url]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as it:
        try:
            yield Driver(it)
        finally:
            it.kill()
