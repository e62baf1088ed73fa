"""What a client may ask of a card table."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from game import wire
from game.engines.core import gettext_noop as _
from game.runtime import database
from game.runtime.tasks import quietly
from game.services import chat, matches, moves, presence, seats
from game.services.errors import NotAllowed

from .room import RoomConsumer

Details = ParamSpec("Details")


class TableConsumer(RoomConsumer):
    async def on_move(self, sent: wire.Move) -> None:
        # The table sends this ack itself, ahead of the state that the move made.
        await self.table.play(self.viewer, sent)

    async def on_add_bot(self, sent: wire.AddBot) -> wire.Ack:
        return await self._change(sent, seats.add_bot, sent.level)

    async def on_remove_bot(self, sent: wire.RemoveBot) -> wire.Ack:
        return await self._change(sent, seats.remove_bot, sent.seat)

    async def on_start(self, sent: wire.Start) -> wire.Ack:
        return await self._change(sent, matches.start)

    async def on_next(self, sent: wire.Next) -> wire.Ack:
        await self.table.refresh()
        self.viewer.require_seat(self.table.roster)
        progress = self.table.progress
        if progress is None or progress.turn is not None:
            raise NotAllowed(_("That is for when a round is over."))
        return await self._change(sent, matches.mark_ready, progress.moment)

    async def on_chat(self, sent: wire.Chat) -> wire.Ack:
        return await self._change(sent, chat.say, sent.text)

    async def on_leave(self, sent: wire.Leave) -> wire.Ack:
        if self.viewer.seat(self.table.roster) is None:
            return wire.Ack(sent.id)
        return await self._change(sent, seats.leave)

    async def on_sit(self, sent: wire.Sit) -> wire.Ack:
        await database.call(presence.sit, self.viewer.connection)
        await self.table.resend(self.viewer)
        return wire.Ack(sent.id)

    async def on_sync(self, sent: wire.Sync) -> wire.Ack:
        await self.table.resend(self.viewer)
        return wire.Ack(sent.id)

    async def on_log(self, sent: wire.Log) -> wire.Ack:
        progress, seat = self.table.progress, self.viewer.seat(self.table.roster)
        events = await database.call(moves.latest_events, progress.match.pk) if progress else []
        return wire.Ack(sent.id, events=[event.seen_by(seat) for event in events])

    async def on_ping(self, sent: wire.Ping) -> wire.Ack:
        return wire.Ack(sent.id)

    async def _change(
        self,
        sent: wire.Request,
        service: Callable[Concatenate[int, int, Details], None],
        /,
        *args: Details.args,
        **kwargs: Details.kwargs,
    ) -> wire.Ack:
        """Change the room in this player's name, and show the outcome before the ack."""
        await database.call(service, self.table.room_id, self.viewer.player_id, *args, **kwargs)
        # It is committed, so it is acknowledged even if it can't be read back just now.
        await quietly(self.table.refresh())
        return wire.Ack(sent.id)
