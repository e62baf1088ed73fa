"""A program that a test runs in the background."""

import os
import shutil
import signal
import subprocess
import tempfile
from abc import ABC, abstractmethod
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support import free_port, require, wait_until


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

    def children(self, running=""):
        """The ids of its child processes whose command line holds `running`."""
        command = [require("pgrep"), "-P", str(self.process.pid), "-f", running or "."]
        return set(
            map(int, subprocess.run(command, capture_output=True, check=False).stdout.split())
        )

    @contextmanager
    def stopped(self):
        self.stop()
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def killed(self):
        self.kill()
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def frozen(self):
        """Its connections stay open and nothing answers, as when its machine hangs."""
        self.process.send_signal(signal.SIGSTOP)
        family = {self.process.pid}
        try:
            family |= self.children()
            _signal_all(family, signal.SIGSTOP)
            yield
        finally:
            _signal_all(family, signal.SIGCONT)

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


def _signal_all(process_ids, signal_number):
    for process_id in process_ids:
        with suppress(ProcessLookupError):
            os.kill(process_id, signal_number)
