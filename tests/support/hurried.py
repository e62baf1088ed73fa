"""`unoproject` with arenas that tick eight times as often, so a match takes a second or two.

An input numbered GREMLIN breaks its simulation.
"""

import os
import sys
from pathlib import Path

import django

PROGRAM = (sys.executable, __file__)
HASTE = 8
GREMLIN = 666_666

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parents[2])
    data_dir = sys.argv[sys.argv.index("--data-dir") + 1]
    os.environ.update(DJANGO_SETTINGS_MODULE="unoproject.settings", DATA_DIR=data_dir)
    django.setup()
    from game.engines.arena import Input
    from game.runtime import hub
    from game.runtime.arena import owner
    from game.runtime.arena.metronome import Metronome
    from unoproject.cli import main
    from unoproject.server import line

    start, apply = Metronome.__init__, Input.apply
    Metronome.__init__ = lambda self, step, tick: start(self, step / HASTE, tick)
    Input.apply = lambda self, world: 1 / 0 if self.seq == GREMLIN else apply(self, world)
    line.PING_SECONDS /= HASTE
    owner.REST_AFTER_FAULT_SECONDS /= HASTE
    hub.SWEEP_SECONDS = 0.5
    main()
