import json
import shutil
import subprocess
from pathlib import Path

import pytest

from game.engines.arena import CONSTANTS
from tests.support import ROOT, require


@pytest.fixture(scope="session")
def node(tmp_path_factory):
    """Calls a script of this folder with some JSON, and returns the JSON that it prints."""
    program, folder = require("node"), tmp_path_factory.mktemp("node")
    # As a package, the modules find each other by name, as they do through a page's import map.
    package = shutil.copytree(ROOT / "static/js/arena", folder / "node_modules/arena")
    for root in (folder, package):
        (root / "package.json").write_text('{"type": "module"}')

    def call(script, /, **given):
        copy = shutil.copy(Path(__file__).with_name(script), folder)
        sent = json.dumps({"constants": CONSTANTS, **given})
        ran = subprocess.run(
            [program, copy], input=sent, capture_output=True, text=True, check=False
        )
        assert ran.returncode == 0, ran.stderr
        return json.loads(ran.stdout)

    return call
