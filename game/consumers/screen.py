"""A TV's socket. It needs no login, and can ask only to be told again."""

from typing import Any

from game.models import Room, Screen
from game.runtime.viewer import ScreenViewer

from .language import language_of
from .room import RoomConsumer


class ScreenConsumer(RoomConsumer[ScreenViewer]):
    needs_login = False

    def new_viewer(self, room: Room, scope: dict[str, Any]) -> ScreenViewer:
        screen = Screen(room_id=room.pk, player_id=scope["browser"], process=self.hub.process_id)
        return ScreenViewer(language_of(scope), self.line, self.close, screen)
