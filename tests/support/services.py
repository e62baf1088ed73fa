"""Throwaway Postgres and Redis servers."""

import os
import shutil
import signal
import subprocess
import uuid
from pathlib import Path

import psycopg
import redis

from tests.support import require
from tests.support.process import Process


class Postgres(Process):
    stop_signal = signal.SIGINT  # SIGTERM would wait for clients to leave.

    def __init__(self, *, fsync=False):
        self._fsync = "on" if fsync else "off"
        # Debian keeps the server's programs off the PATH.
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        initdb = require("initdb", also_in=debian)
        self._postgres = require("postgres", also_in=debian)
        super().__init__()
        self.url = self._url_of("postgres")
        if user := self.popen_options().get("user"):
            shutil.chown(self.folder, user)
        subprocess.run(
            [initdb, "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "-N"],
            cwd=self.folder,
            check=True,
            stdout=subprocess.DEVNULL,
            **self.popen_options(),
        )

    def popen_options(self):
        # Postgres refuses to run as root.
        return {"user": "nobody"} if hasattr(os, "geteuid") and os.geteuid() == 0 else {}

    def command(self):
        address = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        return [self._postgres, "-D", "data", "-c", f"fsync={self._fsync}", *address]

    def is_ready(self):
        try:
            psycopg.connect(self.url).close()
        except psycopg.OperationalError:
            return False
        return True

    def kill(self):
        """Its own way to crash. SIGKILL would leave its children holding the data folder."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def create_database(self, template="template1"):
        """The address of a new database: empty, or a copy of another."""
        name = f"site_{uuid.uuid4().hex}"
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self._url_of(name)

    def _url_of(self, database):
        return f"postgres://postgres@127.0.0.1:{self.port}/{database}"


class Redis(Process):
    def __init__(self):
        self._redis = require("redis-server")
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        return [self._redis, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def is_ready(self):
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.RedisError:
            return False
