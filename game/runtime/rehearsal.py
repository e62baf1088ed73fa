"""A game's lesson as the frames that a real room would send. Nothing is stored."""

from importlib import import_module
from typing import Any

import msgspec
from django.utils.translation import gettext

from game import wire
from game.engines.core import Game
from game.engines.core.lesson import LEARNER, Lesson
from game.models import Connection, Member, Room, Seat
from game.services.names import BOT_NAMES
from game.services.roster import Roster

from . import frames

PLAYER_ID = 12
"""It belongs to nobody here, and picks the learner's avatar."""


def lesson_of(game: Game[Any]) -> Lesson:
    lesson: Lesson = import_module(f"game.engines.{game.slug}.lesson").LESSON
    return lesson


def rehearse(game: Game[Any]) -> dict[str, Any]:
    """JSON data in the active language. See `Script` in static/js/guide/lesson.js."""
    lesson = lesson_of(game)
    states = iter(_states(game, lesson))
    opening = [_room(game, lesson), next(states)]
    steps = [
        {
            "move": step.move,
            "say": gettext(step.say),
            "hint": gettext(step.hint),
            "praise": step.praise and gettext(step.praise),
            "states": [next(states) for _move in (step.move, *step.replies)],
        }
        for step in lesson.steps
    ]
    return {"opening": msgspec.to_builtins(opening), "steps": msgspec.to_builtins(steps)}


def _states(game: Game[Any], lesson: Lesson) -> list[wire.State]:
    return [
        wire.State(
            match=1,
            version=version,
            view=game.view(state, LEARNER),
            legal=game.legal(state, LEARNER),
            events=[event.seen_by(LEARNER) for event in events],
            turn=game.turn(state),
            deadline=None,
            frozen=None,
            stalls_at=None,
            now=0,
        )
        for version, (state, events) in enumerate(lesson.play(game))
    ]


def _room(game: Game[Any], lesson: Lesson) -> wire.Room:
    name = gettext("You")
    seats = [Seat(position=LEARNER, player_id=PLAYER_ID, name=name)]
    for position, bot in enumerate(BOT_NAMES[: lesson.opponents], start=1):
        seats.append(Seat(position=position, name=bot))
    room = Room(game=game.slug, status=Room.Status.PLAYING, rules=lesson.rules, capacity=len(seats))
    connection = Connection(player_id=PLAYER_ID)
    learner = Member(player_id=PLAYER_ID, name=name)
    roster = Roster(room, seats, {PLAYER_ID: learner}, {connection.id: connection})
    return frames.room_for(frames.room(roster, None), roster, PLAYER_ID, LEARNER)
