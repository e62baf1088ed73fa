"""The hurried server with orcs that stand still, so that only players decide a match."""

import runpy
import sys
from pathlib import Path

PROGRAM = (sys.executable, __file__)

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parents[2])
    from game.engines.arena import simulation
    from tests.support import hurried

    simulation.hunt = lambda _world: None
    runpy.run_path(hurried.__file__, run_name="__main__")
