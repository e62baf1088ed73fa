"""The site itself, as people run it."""

import atexit
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from functools import cache
from pathlib import Path

import httpx

from tests.support import ROOT
from tests.support.process import Process

COMMAND = (sys.executable, str(ROOT / "manage.py"))
STATIC_FOLDER = "collected-static"
_LINKING = threading.Lock()
SITE_VARIABLES = {
    "DATA_DIR",
    "DATABASE_URL",
    "DJANGO_SETTINGS_MODULE",
    "PORT",
    "PUBLIC_URL",
    "RATE_LIMIT_CAPACITY",
    "RATE_LIMITS",
    "RECONNECT_GRACE_SECONDS",
    "REDIS_URL",
    "SECRET_KEY",
    "SITE_NAME",
    "TRUSTED_PROXIES",
}


def site_environment(**variables):
    """This process's environment, with `variables` as the only ones that the site reads."""
    inherited = {name: value for name, value in os.environ.items() if name not in SITE_VARIABLES}
    return inherited | {name: str(value) for name, value in variables.items()}


class Server(Process):
    """A real `serve` process with its own data, on SQLite unless the variables say otherwise.

    with Server(RATE_LIMITS="off") as server:
        httpx.get(server.url)
    """

    def __init__(self, env=None, *, program=COMMAND, arguments=(), **variables):
        super().__init__()
        self.url = f"http://127.0.0.1:{self.port}"
        self.env = (env or {}) | variables
        self.data_dir = self.env.get("DATA_DIR", self.folder / "data")
        self._serve = [*program, "serve", *arguments]
        self._is_from_checkout = program[0] == sys.executable and "DATA_DIR" not in self.env

    def start(self):
        """Collecting static files is a third of a start, so later servers get the first one's."""
        own, shared = Path(self.data_dir) / STATIC_FOLDER, _scratch() / STATIC_FOLDER
        if self._is_from_checkout:
            _link_if_missing(own, shared)
        super().start()
        if self._is_from_checkout:
            _link_if_missing(shared, own)
        return self

    def command(self):
        address = ["--host", "127.0.0.1", "--port", str(self.port)]
        return [*self._serve, *address, "--data-dir", str(self.data_dir)]

    def popen_options(self):
        return {"env": site_environment(**self.env)}

    def is_ready(self):
        try:
            return httpx.get(f"{self.url}/healthz", trust_env=False, verify=False).is_success
        except httpx.TransportError:
            return False


@cache
def _scratch():
    folder = tempfile.mkdtemp(prefix="gamenight-static-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def _link_if_missing(folder, source):
    with _LINKING:
        if source.exists() and not folder.exists():
            shutil.copytree(source, folder, copy_function=os.link)


def run_command(*arguments, program=COMMAND, **variables):
    """Run `unoproject` to its end, with those variables."""
    return subprocess.run(
        [*program, *map(str, arguments)],
        env=site_environment(**variables),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        check=False,
    )
