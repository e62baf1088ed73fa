"""Programs that stand in for a server's own, and keep what they did in one JSON file.

Like the real ones, they refuse an unknown option, a name that is taken, or a missing thing.
"""

import json
import os
from pathlib import Path


def root():
    return Path(os.environ["GAME_NIGHT_ROOT"])


def load(folder):
    return json.loads((folder / "state.json").read_text())


def save(folder, state):
    (folder / "state.new").write_text(json.dumps(state))
    (folder / "state.new").replace(folder / "state.json")
