"""`unoproject` with a small limit on moves. It takes thousands to outrun the real one's refill."""

import os
import sys
from pathlib import Path

BURST = 30

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parents[2])
    # The limits read the settings, before the command could point those at its data folder.
    data_dir = sys.argv[sys.argv.index("--data-dir") + 1]
    os.environ.update(DJANGO_SETTINGS_MODULE="unoproject.settings", DATA_DIR=data_dir)
    from game.limits.rates import MOVES, Per, Rate
    from unoproject.cli import main

    MOVES.rates[Per.SOCKET] = Rate(BURST, per_minute=120)
    main()
