"""What a client may ask of a card table."""

from collections.abc import Callable
from typing import Any

from game import wire
from game.engines.core import gettext_noop as _
from game.models import Room
from game.runtime import database, referee
from game.runtime.progress import Progress
from game.runtime.tasks import quietly
from game.runtime.viewer import PlayerViewer
from game.services import (
    bot_offer,
    clocks,
    cover,
    matches,
    moderation,
    passes,
    seats,
)
from game.services.errors import NotAllowed

from .language import language_of
from .player import PlayerConsumer, companion_of

ONLY_IN_AN_ARENA = _("That is only for an arena.")


class TableConsumer(PlayerConsumer[PlayerViewer]):
    def new_viewer(self, room: Room, scope: dict[str, Any]) -> PlayerViewer:
        connection, user = self.new_connection(room, scope), scope["user"]
        return PlayerViewer(
            language_of(scope), self.line, self.close, connection, user, companion_of(scope)
        )

    # Playing

    async def on_move(self, sent: wire.Move) -> None:
        seat = self.table.roster.seat_of(self.viewer.player_id)
        # The table sends this ack itself, ahead of the state that the move made.
        await self.table.play(self.viewer, sent)
        if seat and seat.resting:
            await quietly(self._apply(cover.take_back))

    async def on_next(self, sent: wire.Next) -> wire.Ack:
        if await self.table.mark_ready(self.viewer):
            return wire.Ack(sent.id)
        progress = await self._round_that_is_over()
        return await self._change(sent, matches.mark_ready, progress.moment)

    async def on_pause(self, sent: wire.Pause) -> wire.Ack:
        return await self._change_from_seat(sent, clocks.pause)

    async def on_resume(self, sent: wire.Resume) -> wire.Ack:
        return await self._change_from_seat(sent, clocks.resume)

    async def on_bot_play(self, sent: wire.BotPlay) -> wire.Ack:
        await self.table.refresh()
        roster, player_id = self.table.roster, self.viewer.player_id
        own = self.viewer.require_seat(roster)
        if sent.seat is not None and sent.seat != own:
            player_id = referee.require_stalling(roster, self.table.progress, sent.seat)
        return await self._change(sent, cover.rest, player_id)

    async def on_take_back(self, sent: wire.TakeBack) -> wire.Ack:
        return await self._change_from_seat(sent, cover.take_back)

    async def on_seat_pass(self, sent: wire.SeatPass) -> wire.Ack:
        self.viewer.require_seat(self.table.roster)
        room_id, player_id = self.table.room_id, self.viewer.player_id
        token = await database.call(passes.issue, room_id, player_id, sent.seat)
        return wire.Ack(sent.id, token=token)

    async def on_start_with_bots(self, sent: wire.StartWithBots) -> wire.Ack:
        return await self._change_from_seat(sent, bot_offer.accept)

    # Hosting

    async def on_start(self, sent: wire.Start) -> wire.Ack:
        return await self._change(sent, matches.start)

    async def on_deal(self, sent: wire.Deal) -> wire.Ack:
        progress = await self._round_that_is_over()
        self.table.roster.require_host(self.viewer.player_id)
        referee.require_unpaused(self.table.roster)
        await self.table.go_on(progress)
        return wire.Ack(sent.id)

    async def on_end_match(self, sent: wire.EndMatch) -> wire.Ack:
        return await self._change(sent, matches.end)

    async def on_add_bot(self, sent: wire.AddBot) -> wire.Ack:
        return await self._change(sent, seats.add_bot, sent.level)

    async def on_remove_bot(self, sent: wire.RemoveBot) -> wire.Ack:
        return await self._change(sent, seats.remove_bot, sent.seat)

    async def on_move_seat(self, sent: wire.MoveSeat) -> wire.Ack:
        return await self._change(sent, seats.move_seat, sent.seat, sent.to)

    async def on_open_bot_seats(self, sent: wire.OpenBotSeats) -> wire.Ack:
        return await self._change(sent, moderation.open_bot_seats, is_open=sent.open)

    # Not here

    async def on_respawn(self, sent: wire.Respawn) -> None:
        raise NotAllowed(ONLY_IN_AN_ARENA)

    async def take_unreadable(self, frame: wire.Unreadable) -> None:
        if frame.is_input:
            await self._refuse_frame(frame.id, NotAllowed(ONLY_IN_AN_ARENA))
        else:
            await super().take_unreadable(frame)

    async def refuse_other(self, sent: wire.Request) -> None:
        raise NotAllowed(_("That is only for a game on one device."))

    async def _round_that_is_over(self) -> Progress:
        await self.table.refresh()
        self.viewer.require_seat(self.table.roster)
        return referee.require_round_over(self.table.progress)

    async def _change_from_seat(
        self, sent: wire.Request, service: Callable[[int, int], None]
    ) -> wire.Ack:
        """A socket that only watches acts for no seat, even if its player has one."""
        self.viewer.require_seat(self.table.roster)
        return await self._change(sent, service)
