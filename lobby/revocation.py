"""Closing the sockets whose token, session or player is no longer good."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models.signals import post_delete, post_save
from django.utils import timezone

from game.runtime import database
from game.runtime.tasks import from_thread, quietly, spawn
from game.services.lookups import Among

from .models import ApiToken, Player

CHECK_SECONDS = 2.0


@dataclass(frozen=True, repr=False, eq=False)
class Credential:
    """What let a socket in. `players` has the password hash that each had at the time."""

    players: frozenset[tuple[int, str]]
    token: int | None = None
    session: str | None = None


def lapsed(credentials: Collection[Credential]) -> set[Credential]:
    ids = {player for one in credentials for player, _password in one.players}
    active = Player.objects.filter(Among("pk", ids), is_active=True)
    tokens = ApiToken.objects.filter(Among("pk", {one.token for one in credentials if one.token}))
    sessions = Session.objects.filter(
        Among("pk", {one.session for one in credentials if one.session}),
        expire_date__gt=timezone.now(),
    )
    players = set(active.values_list("pk", "password"))
    keys = {*tokens.values_list("pk", flat=True), *sessions.values_list("pk", flat=True)}
    return {
        one
        for one in credentials
        if not one.players <= players or (one.token or one.session) not in keys
    }


class Watch:
    """Asks the database, so it finds a change made anywhere. One made here it finds at once."""

    def __init__(self) -> None:
        self.sockets: dict[Callable[[], Awaitable[None]], Credential] = {}
        self._loop = asyncio.get_running_loop()
        self._has_news = asyncio.Event()
        for model in (Session, ApiToken, Player):
            post_delete.connect(self._on_change, model)
        post_save.connect(self._on_change, Player)
        spawn(self._run())

    def _on_change(self, *, created: bool = False, **_signal: Any) -> None:
        if not created:
            transaction.on_commit(lambda: from_thread(self._loop, self._has_news.set))

    async def _run(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(CHECK_SECONDS):
                    await self._has_news.wait()
            self._has_news.clear()
            if self.sockets:
                await quietly(self._check())

    async def _check(self) -> None:
        gone = await database.call(lapsed, list(self.sockets.values()))
        for shut_out in [key for key, credential in self.sockets.items() if credential in gone]:
            if self.sockets.pop(shut_out, None):
                await shut_out()
