"""A program that a test runs in the background."""

import shutil
import signal
import subprocess
import tempfile
from abc import ABC, abstractmethod
from pathlib import Path

from tests.support import free_port, wait_until


class Process(ABC):
    """Has its own folder and loopback port, and keeps both when it is stopped and started again.

    As a context manager it starts on entry, and on exit stops and removes its folder.
    """

    stop_signal = signal.SIGTERM

    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix=f"gamenight-{type(self).__name__.lower()}-"))
        self.port = free_port()
        self.process = None
        self._log = self.folder / "output.log"

    @abstractmethod
    def command(self): ...

    @abstractmethod
    def is_ready(self): ...

    def popen_options(self):
        return {}

    @property
    def output(self):
        """All that it has printed, over every start."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    def start(self):
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command(),
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                **self.popen_options(),
            )
        wait_until(self._has_started, f"{type(self).__name__} to start")
        return self

    def _has_started(self):
        if self.process.poll() is not None:
            raise RuntimeError(f"{type(self).__name__} ended while starting:\n{self.output}")
        return self.is_ready()

    def stop(self):
        """Ask it to end, and wait until it has."""
        if self.process and self.process.poll() is None:
            self.process.send_signal(self.stop_signal)
            try:
                self.process.wait(timeout=20)
            except subprocess.TimeoutExpired:
                self.kill()
                raise

    def kill(self):
        """End it with no chance to clean up, as a crash would."""
        self.process.kill()
        self.process.wait()

    def close(self):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.close()
            raise

    def __exit__(self, *exception):
        self.close()
