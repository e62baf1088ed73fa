"""One thread commits whatever moves are waiting, so a busy server pays for few commits."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from game.services import moves
from game.services.moves import Draft

from . import database
from .tasks import spawn


class MoveWriter:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "move-writer")
        self._waiting: dict[asyncio.Future[bool], Draft] = {}
        self._is_writing = False

    async def write(self, draft: Draft) -> bool:
        """True once committed; False if it can't be, as when its number or id was taken first."""
        written: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting[written] = draft
        if not self._is_writing:
            self._is_writing = True
            spawn(self._drain())
        return await written

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, {}
            try:
                append = partial(moves.append, list(batch.values()))
                answers = await database.call_on(self._thread, append)
            except Exception as error:  # Raised again in each table that is waiting.
                for written in batch:
                    if not written.done():
                        written.set_exception(error)
            else:
                for written, answer in zip(batch, answers, strict=True):
                    if not written.done():
                        written.set_result(answer)
        self._is_writing = False
