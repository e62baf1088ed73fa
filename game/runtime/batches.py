"""What tables ask of the database at every move. Whatever is waiting goes in one trip."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial
from typing import Generic, TypeVar

from game.services import moves, readiness, snapshots

from . import database
from .tasks import spawn

# So many reads fit in the 999 parameters that an older SQLite takes in one statement.
MOST_JOBS = 180

Job = TypeVar("Job")
Answer = TypeVar("Answer")


class Batched(Generic[Job, Answer]):
    """A service that takes many jobs, for callers that have one each."""

    def __init__(self, service: Callable[[list[Job]], Sequence[Answer]], thread: Executor) -> None:
        self._service = service
        self._thread = thread
        self._loop = asyncio.get_running_loop()
        self._waiting: dict[asyncio.Future[Answer], Job] = {}
        self._is_busy = False

    def __call__(self, job: Job) -> asyncio.Future[Answer]:
        done: asyncio.Future[Answer] = self._loop.create_future()
        self._waiting[done] = job
        if not self._is_busy:
            self._is_busy = True
            spawn(self._drain())
        return done

    async def _drain(self) -> None:
        while self._waiting:
            batch = {done: self._waiting.pop(done) for done in list(self._waiting)[:MOST_JOBS]}
            try:
                work = partial(self._service, list(batch.values()))
                answers = await database.call_on(self._thread, work, lambda: bool(self._waiting))
            except Exception as error:  # Raised again in each table that is waiting.
                for done in batch:
                    if not done.done():
                        done.set_exception(error)
            else:
                for done, answer in zip(batch, answers, strict=True):
                    if not done.done():
                        done.set_result(answer)
        self._is_busy = False


class Batches:
    """One thread does the writing, so that on SQLite the two kinds never wait for a lock."""

    def __init__(self) -> None:
        writer, reader = ThreadPoolExecutor(1, "writer"), ThreadPoolExecutor(1, "reader")
        self.append = Batched(moves.append, writer)
        self.mark_ready = Batched(readiness.mark, writer)
        self.moves_since = Batched(snapshots.moves_since, reader)
        self.who_is_ready = Batched(readiness.who_is_ready, reader)
