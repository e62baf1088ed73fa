"""A table's sockets on this process, and keeping them told."""

import logging
from collections import deque
from collections.abc import Callable, Sequence

from game import wire
from game.models import ChatLine
from game.services.errors import ShutOut, Unavailable
from game.services.snapshots import CHAT_HISTORY

from .scene import Scene
from .viewer import Viewer

logger = logging.getLogger(__name__)


class Gallery:
    def __init__(self) -> None:
        self.viewers: list[Viewer] = []
        self.chat: deque[ChatLine] = deque(maxlen=CHAT_HISTORY)

    @property
    def last_chat_line(self) -> int:
        return self.chat[-1].pk if self.chat else 0

    def admit(self, viewer: Viewer, scene: Scene) -> None:
        viewer.require_welcome(scene.roster)
        self.viewers.append(viewer)
        viewer.show_all(scene)
        viewer.show_chat(scene.roster, self.chat, past=True)

    def dismiss(self, viewer: Viewer) -> None:
        # A new list, since the old one may be in the middle of a broadcast.
        self.viewers = [other for other in self.viewers if other is not viewer]

    async def turn_out(self, viewer: Viewer, close_code: int) -> None:
        self.dismiss(viewer)
        await viewer.close(close_code)

    def keep_chat(self, lines: Sequence[ChatLine], *, afresh: bool = False) -> None:
        struck = {line.strikes for line in lines if line.strikes}
        kept = [] if afresh else [line for line in self.chat if line.pk not in struck]
        self.chat = deque([*kept, *lines], CHAT_HISTORY)

    async def show_move(self, scene: Scene) -> None:
        await self._broadcast(lambda viewer: viewer.show_state(scene))

    async def show_room(self, scene: Scene) -> None:
        await self._broadcast(lambda viewer: viewer.show_room(scene))

    async def show_news(
        self, now: Scene, moves: Sequence[Scene] = (), chat: Sequence[ChatLine] = ()
    ) -> None:
        """For whatever may have changed the room's own frame, as a deal does."""

        def show(viewer: Viewer) -> None:
            viewer.require_welcome(now.roster)
            viewer.show_room(now)
            for scene in moves or [now]:
                viewer.show_state(scene)
            viewer.show_chat(now.roster, chat, past=False)

        await self._broadcast(show)

    async def show_reaction(self, reaction: wire.Reaction) -> None:
        await self._broadcast(lambda viewer: viewer.send(reaction))

    async def _broadcast(self, show: Callable[[Viewer], None]) -> None:
        """A socket that can't be told is closed, and the others never notice."""
        for viewer in self.viewers:
            try:
                show(viewer)
            except ShutOut as reason:
                await self.turn_out(viewer, reason.close_code)
            except Exception:
                logger.exception("A socket can't be kept told", extra={"room_id": viewer.room_id})
                await self.turn_out(viewer, Unavailable.close_code)
