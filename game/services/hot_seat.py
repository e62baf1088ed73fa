"""Games on one device: a room whose people's seats are all held by the player who opened it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet

from game.engines.core import complete_rules
from game.engines.core import gettext_noop as _
from game.models import Room, Seat

from . import matches, rooms, seats
from .directory import open_with_code
from .errors import BadMessage
from .names import bot_name, distinct_name
from .people import Person
from .roster import changing


class Sitter(NamedTuple):
    """Who takes a seat: a person by their clean name, or a bot of this level."""

    name: str = ""
    level: str = ""


def start(owner: Person, game: str, rules: Mapping[str, object], sitters: Sequence[Sitter]) -> Room:
    """A room with its first hand dealt. Rules that need a move out of turn are Refused."""
    require_a_person(sitters)
    settings = rooms.RoomSettings(game, seats=len(sitters), watchers=False)
    with transaction.atomic():
        with changing(rooms.create_room(owner, settings).pk) as roster:
            room = roster.room
            room.hot_seat = True
            room.rules = complete_rules(room.engine.options, rules)
            for sitter in sitters:
                if sitter.level:
                    seats.check_level(room.engine, sitter.level)
            roster.reseat([_seat(owner, sitter) for sitter in told_apart(sitters)])
        matches.start(room.pk, owner.pk)
    room.refresh_from_db()
    return room


def require_a_person(sitters: Sequence[Sitter]) -> None:
    if all(sitter.level for sitter in sitters):
        raise BadMessage(_("Give at least one seat to a person."))


def told_apart(sitters: Sequence[Sitter]) -> list[Sitter]:
    """With a different name for each. People have first pick."""
    names: dict[int, str] = {}
    for place, sitter in sorted(enumerate(sitters), key=lambda seated: bool(seated[1].level)):
        taken = list(names.values())
        names[place] = bot_name(taken) if sitter.level else distinct_name(sitter.name, taken)
    return [Sitter(names[place], sitter.level) for place, sitter in enumerate(sitters)]


def close(room_id: int) -> None:
    """There is no waiting room to go back to, so ending the game closes its room."""
    with changing(room_id) as roster:
        if roster.room.status == Room.Status.PLAYING:
            matches.cut_short(roster)
        roster.room.status = Room.Status.EXPIRED


def games_of(player_id: int) -> QuerySet[Room]:
    """Newest first, the closed ones too."""
    return Room.objects.filter(hot_seat=True, host_id=player_id).order_by("-pk")


def find(player_id: int, code: str) -> Room | None:
    """This player's open game. To anyone else its code is as good as a wrong one."""
    return open_with_code(games_of(player_id), code)


def _seat(owner: Person, sitter: Sitter) -> Seat:
    if sitter.level:
        return Seat(name=sitter.name, level=sitter.level)
    return Seat(name=sitter.name, player_id=owner.pk, shared=True)
