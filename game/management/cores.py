"""Sharing a run of simulated rounds between processes."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import NamedTuple

from game.engines.catalog import GAMES
from game.engines.core import Rules
from game.engines.simulation import Tally, find_bot, simulate

BATCH_SECONDS = 0.2
"""Short, since progress shows and Ctrl-C takes hold between batches."""
POOL_SECONDS = 2.0
"""Less work than this is done before other processes would be of use."""
MOST_WORKERS_ON_WINDOWS = 61


class Run(NamedTuple):
    """All by name, so that another process can be told."""

    game: str
    rules: Rules
    levels: Sequence[str]
    seed: str

    def play(self, rounds: range) -> Tally:
        game = GAMES[self.game]
        bots = [find_bot(game, level) for level in self.levels]
        return simulate(game, self.rules, bots, len(rounds), self.seed, rounds.start)


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    cores = os.cpu_count() or 1
    return min(cores, MOST_WORKERS_ON_WINDOWS) if sys.platform == "win32" else cores


def play_on_cores(run: Run, games: int, workers: int, on_played: Callable[[int], None]) -> Tally:
    """The same tally for any number of workers. The first rounds show whether any are needed."""
    total, began = Tally([0] * len(run.levels), 0), time.perf_counter()
    for played in range(1, games + 1):
        total += run.play(range(played - 1, played))
        on_played(1)
        spent = time.perf_counter() - began
        if workers > 1 and spent > BATCH_SECONDS and games - played > POOL_SECONDS * played / spent:
            size = max(1, int(BATCH_SECONDS * played / spent))
            batches = (range(at, min(at + size, games)) for at in range(played, games, size))
            return sum(_share_out(run, batches, workers, on_played), total)
    return total


def _share_out(
    run: Run, batches: Iterator[range], workers: int, on_played: Callable[[int], None]
) -> Iterator[Tally]:
    # Spawning is all that Windows has, and is safe beside the progress bar's thread.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _serve_parent)
    waiting: deque[tuple[int, Future[Tally]]] = deque()

    def hand_out(count: int) -> None:
        for _place, batch in zip(range(count), batches, strict=False):
            waiting.append((len(batch), pool.submit(run.play, batch)))

    try:
        with _ctrl_c_put_off():
            hand_out(4 * workers)
        while waiting:
            rounds, future = waiting.popleft()
            yield future.result()
            on_played(rounds)
            hand_out(1)
    finally:
        with _ctrl_c_put_off():
            pool.shutdown(cancel_futures=True)


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """Until the block ends. A process that starts in it inherits the mask, and never hears it."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    heard: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, _frame: heard.append(number))
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
        signal.signal(signal.SIGINT, handler)
    if heard:
        signal.raise_signal(signal.SIGINT)


def _serve_parent() -> None:
    """A worker leaves Ctrl-C to its parent, and ends if the parent is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow, daemon=True).start()
