"""What a person may ask in any shared room, whatever is played there."""

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeVar

from game import wire
from game.models import Connection, Room
from game.runtime import database
from game.runtime.tasks import quietly
from game.runtime.viewer import PlayerViewer
from game.services import avatars, chat, moderation, presence, rooms, seats

from .address import is_switched_on
from .room import RoomConsumer

Details = ParamSpec("Details")
Kind = TypeVar("Kind", bound=PlayerViewer)


class PlayerConsumer(RoomConsumer[Kind]):
    def new_connection(self, room: Room, scope: dict[str, Any]) -> Connection:
        return Connection(
            room_id=room.pk,
            player_id=scope["user"].pk,
            process=self.hub.process_id,
            only_watches=is_switched_on(scope, "watch"),
        )

    # Coming and going

    async def on_sit(self, sent: wire.Sit) -> wire.Ack:
        await database.call(presence.sit, self.viewer.connection, sent.seat, hero=sent.hero)
        await self.table.resend(self.viewer)
        return wire.Ack(sent.id)

    async def on_leave(self, sent: wire.Leave) -> wire.Ack:
        is_seated = self.table.roster.is_seated(self.viewer.player_id)
        if is_seated and self.viewer.connection.only_watches:
            return wire.Ack(sent.id)
        return await self._change(sent, seats.leave)

    # Hosting

    async def on_change_game(self, sent: wire.ChangeGame) -> wire.Ack:
        return await self._change(sent, rooms.change_game, sent.game, sent.rules)

    async def on_remove(self, sent: wire.Remove) -> wire.Ack:
        return await self._change(sent, moderation.remove, sent.player)

    async def on_mute(self, sent: wire.Mute) -> wire.Ack:
        return await self._change(sent, moderation.mute, sent.player, muted=sent.muted)

    async def on_hand_over(self, sent: wire.HandOver) -> wire.Ack:
        return await self._change(sent, moderation.hand_over, sent.player)

    async def on_lock(self, sent: wire.Lock) -> wire.Ack:
        return await self._change(sent, moderation.lock, locked=sent.locked)

    # For anyone

    async def on_chat(self, sent: wire.Chat) -> wire.Ack:
        return await self._change(sent, chat.say, sent.text)

    async def on_report(self, sent: wire.Report) -> wire.Ack:
        return await self._change(sent, chat.report, sent.line)

    async def on_react(self, sent: wire.React) -> wire.Ack:
        await self.table.react(self.viewer, sent.reaction)
        return wire.Ack(sent.id)

    async def on_set_avatar(self, sent: wire.SetAvatar) -> wire.Ack:
        await database.call(avatars.choose, self.table.room_id, self.scope["user"], sent.avatar)
        await quietly(self.table.refresh())
        return wire.Ack(sent.id)

    async def _change(
        self,
        sent: wire.Request,
        service: Callable[Concatenate[int, int, Details], None],
        /,
        *args: Details.args,
        **kwargs: Details.kwargs,
    ) -> wire.Ack:
        await self._apply(service, *args, **kwargs)
        return wire.Ack(sent.id)

    async def _apply(
        self,
        service: Callable[Concatenate[int, int, Details], None],
        /,
        *args: Details.args,
        **kwargs: Details.kwargs,
    ) -> None:
        """Change the room in this player's name, and show the outcome."""
        await database.call(service, self.table.room_id, self.viewer.player_id, *args, **kwargs)
        # It is committed, so it is acknowledged even if it can't be read back just now.
        await quietly(self.table.refresh())


def companion_of(scope: dict[str, Any]) -> int | None:
    """Whose browser this player shares, if anyone's."""
    browser: int = scope["browser"]
    return None if browser == scope["user"].pk else browser
