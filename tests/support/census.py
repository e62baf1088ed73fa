"""`unoproject`, which on SIGUSR1 also counts what is in its memory."""

import gc
import json
import signal
import sys
from collections import Counter, deque
from functools import lru_cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FILE = "census.json"
CACHED_FUNCTION = type(lru_cache(int))


def _empty_bounded_caches():
    """They can't leak, yet grow with the rooms until they are full."""
    for it in gc.get_objects():
        if type(it) is CACHED_FUNCTION and it.cache_info().maxsize:
            it.cache_clear()


def _count(*_signal):
    gc.unfreeze()  # `serve` hides from the collector all that it had at its start.
    _empty_bounded_caches()
    gc.collect()
    tracked = gc.get_objects()
    # The collector doesn't list a dict of plain values, but whatever holds one refers to it.
    everything = {id(it): it for it in (*tracked, *gc.get_referents(*tracked))}
    counts = Counter(f"{type(it).__module__}.{type(it).__qualname__}" for it in tracked)
    for address, it in everything.items():
        if issubclass(type(it), dict | list | set | deque) and len(it) > 10:
            counts[f"items in the {type(it).__name__} at {address:#x}"] = len(it)
    scratch = Path(f"{FILE}.part")
    scratch.write_text(json.dumps(counts))
    scratch.replace(FILE)


if __name__ == "__main__":
    sys.path[0] = str(ROOT)
    from unoproject.cli import main

    signal.signal(signal.SIGUSR1, _count)
    main()
