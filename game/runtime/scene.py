"""One moment of a room, as frames. What its sockets have in common is worked out once."""

import time
from datetime import timedelta

from django.utils import translation

from game import wire
from game.services import match_clock
from game.services.roster import Roster

from . import frames
from .deadlines import countdown_ends, frozen_countdown, stalls_at
from .frames import milliseconds
from .progress import Progress


class Scene:
    def __init__(self, roster: Roster, progress: Progress | None, *, is_news: bool = False) -> None:
        """Only a move that `is_news` is shown with its events."""
        self.roster = roster
        self.progress = progress
        self.now = int(time.time() * 1000)
        self._is_news = is_news
        self._play: Play | None = None
        self._rooms: dict[str, wire.Room] = {}

    @property
    def play(self) -> "Play | None":
        """Made when it is first shown, where a fault costs a socket and can't undo an ack."""
        if self._play is None and self.progress:
            self._play = Play(self.roster, self.progress, self.now, self._is_news)
        return self._play

    def room(self, language: str, player_id: int | None, seat: int | None) -> wire.Room:
        """With no `player_id`, it is for a TV."""
        if language not in self._rooms:
            with translation.override(language):
                self._rooms[language] = frames.room(self.roster, self.progress)
        public = self._rooms[language]
        if player_id is None:
            return public
        return frames.room_for(public, self.roster, player_id, seat)


class Play:
    """A scene's match. Two with the same `outline` look the same from any one seat."""

    def __init__(self, roster: Roster, progress: Progress, now: int, is_news: bool) -> None:
        self._game, self._state = progress.game, progress.state
        self._events = progress.events if is_news else []
        self._is_paused = roster.room.paused_at is not None
        self._view = self._game.view(self._state, None)
        self._step = (progress.match.pk, progress.version)
        self._timing = (
            progress.turn,
            milliseconds(countdown_ends(roster, progress)),
            _length(frozen_countdown(roster, progress)),
            milliseconds(stalls_at(roster, progress)),
        )
        self._limit = (
            milliseconds(match_clock.ends_at(roster.room)),
            _length(match_clock.time_left(roster.room)),
        )
        self._now = now
        self.outline = (self._step, self._is_paused, self._timing, self._limit)

    def state(self, seat: int | None, sees_hands: bool) -> wire.State:
        game, state = self._game, self._state
        if sees_hands:
            view = game.teaching_view(state)
        else:
            view = self._view if seat is None else self._view | game.own_view(state, seat)
        legal = [] if seat is None or self._is_paused else game.legal(state, seat)
        events = [event.seen_by(seat) for event in self._events]
        return wire.State(*self._step, view, legal, events, *self._timing, self._now, *self._limit)


def _length(time: timedelta | None) -> int | None:
    return None if time is None else time // timedelta(milliseconds=1)
