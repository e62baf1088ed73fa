"""The site itself, as people run it."""

import json
import os
import subprocess
import sys

import httpx

from tests.support import ROOT, head_start, is_listening
from tests.support.process import Process

COMMAND = (sys.executable, str(ROOT / "manage.py"))
SITE_VARIABLES = {
    "ARENA_ORIGINS",
    "CACHE_DIR",
    "DATA_DIR",
    "DATABASE_URL",
    "DISABLE_SHADOWS",
    "DJANGO_SETTINGS_MODULE",
    "EMAIL_FROM",
    "EMAIL_URL",
    "GITHUB_CLIENT_ID",
    "GITHUB_CLIENT_SECRET",
    "GITHUB_URL",
    "LIVE_RELOAD",
    "LOG_FORMAT",
    "LOG_LEVEL",
    "METRICS_TOKEN",
    "PORT",
    "PUBLIC_URL",
    "RATE_LIMIT_CAPACITY",
    "RATE_LIMITS",
    "RECONNECT_GRACE_SECONDS",
    "REDIS_URL",
    "SECRET_KEY",
    "SITE_NAME",
    "TICK_MS",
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

    runs_on = "daphne"

    def __init__(self, env=None, *, program=COMMAND, arguments=(), **variables):
        super().__init__()
        self.url = f"http://127.0.0.1:{self.port}"
        self.env = (env or {}) | variables
        self.data_dir = self.env.get("DATA_DIR", self.folder / "data")
        is_this_checkout = program[0] == sys.executable
        choice = ["--server", self.runs_on] if is_this_checkout else []
        self._serve = [*program, "serve", *choice, *arguments]
        # An installed program, or a data folder that a test chose, starts from nothing.
        self._has_head_start = is_this_checkout and "DATA_DIR" not in self.env

    def start(self):
        if self.process or not self._has_head_start:
            return super().start()
        head_start.give(self.data_dir)
        super().start()
        head_start.keep(self.data_dir)
        return self

    def command(self):
        address = ["--host", "127.0.0.1", "--port", str(self.port)]
        return [*self._serve, *address, "--data-dir", str(self.data_dir)]

    def popen_options(self):
        return {"env": site_environment(**self.env)}

    def logged(self, **facts):
        """The lines of its log that have these facts."""
        lines = (json.loads(line) for line in self.output.split("\n")[:-1] if line.startswith("{"))
        return [line for line in lines if facts.items() <= line.items()]

    def is_listening(self):
        return is_listening(self.port)

    def is_ready(self):
        try:
            return httpx.get(f"{self.url}/healthz", trust_env=False, verify=False).is_success
        except httpx.TransportError:
            return False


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
