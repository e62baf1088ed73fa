"""`runserver`, on a copy of the sources that a test may change."""

import shutil
import sys

from tests.support import ROOT
from tests.support.server import Server

SOURCES = ("unoproject", "lobby", "game", "templates", "static")


class DevelopmentServer(Server):
    def __init__(self, *arguments, **variables):
        super().__init__(RATE_LIMITS="off", **variables)
        self._arguments = arguments
        self.env["DATA_DIR"] = self.data_dir
        self.sources = self.folder / "clone"
        for name in SOURCES:
            shutil.copytree(ROOT / name, self.sources / name)
        shutil.copy(ROOT / "manage.py", self.sources)

    def command(self):
        program = [sys.executable, str(self.sources / "manage.py")]
        return [*program, "runserver", f"127.0.0.1:{self.port}", *self._arguments]

    def write(self, name, text):
        file = self.sources / name
        file.parent.mkdir(exist_ok=True)
        file.write_text(text, encoding="utf-8")

    def read(self, name):
        return (self.sources / name).read_text(encoding="utf-8")

    def append(self, name, text):
        self.write(name, self.read(name) + text)

    def replace(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new))
