"""What a game on one device may ask. It has nobody to chat with, invite or wait for."""

from typing import Any

from game import wire
from game.engines.core import gettext_noop as _
from game.models import Connection, Room
from game.runtime import database, referee
from game.runtime.curtain import CurtainedViewer
from game.runtime.tasks import quietly
from game.services import hot_seat
from game.services.errors import NotAllowed

from .address import small_number
from .language import language_of
from .room import RoomConsumer


class HotSeatConsumer(RoomConsumer[CurtainedViewer]):
    def find_room(self, code: str) -> Room | None:
        return hot_seat.find(self.scope["user"].pk, code)

    def new_viewer(self, room: Room, scope: dict[str, Any]) -> CurtainedViewer:
        user, resumes = scope["user"], small_number(scope, "seat")
        connection = Connection(room_id=room.pk, player_id=user.pk, process=self.hub.process_id)
        return CurtainedViewer(
            language_of(scope), self.line, self.close, connection, user, None, resumes
        )

    async def on_show_hand(self, sent: wire.ShowHand) -> wire.Ack:
        table = self.table
        await table.resend(
            self.viewer, lambda: self.viewer.show_hand(table.roster, table.progress, sent.seat)
        )
        return wire.Ack(sent.id)

    async def on_hide_hand(self, sent: wire.HideHand) -> wire.Ack:
        await self.table.resend(self.viewer, self.viewer.hide_hand)
        return wire.Ack(sent.id)

    async def on_move(self, sent: wire.Move) -> None:
        await self.table.play(self.viewer, sent)

    async def on_next(self, sent: wire.Next) -> wire.Ack:
        await self.table.refresh()
        await self.table.go_on(referee.require_round_over(self.table.progress))
        return wire.Ack(sent.id)

    async def on_end_match(self, sent: wire.EndMatch) -> wire.Ack:
        await database.call(hot_seat.close, self.table.room_id)
        await quietly(self.table.refresh())
        return wire.Ack(sent.id)

    async def refuse_other(self, sent: wire.Request) -> None:
        raise NotAllowed(_("That is not part of a game on one device."))
