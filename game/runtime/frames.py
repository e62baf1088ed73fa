"""Describing a room to one of the people in it, in the active language."""

from datetime import datetime
from typing import Any

from django.utils.translation import gettext

from game import wire
from game.engines.core import Game, Rules, complete_rules, preset_of
from game.models import Room, Seat
from game.services.errors import explain, translate
from game.services.matches import why_not_start
from game.services.roster import Roster

from .progress import Progress


def room(roster: Roster, progress: Progress | None, player_id: int, seat: int | None) -> wire.Room:
    room, game = roster.room, roster.room.engine
    host = roster.seat_of(room.host_id)
    rules = complete_rules(game.options, room.rules)
    preset = preset_of(game, rules)
    obstacle = None if room.status == Room.Status.PLAYING else why_not_start(roster)
    return wire.Room(
        code=room.code,
        game=room.game,
        status=str(room.status),
        seat=seat,
        host=None if host is None else host.position,
        seats=[_seat(roster, progress, one) for one in roster.seats],
        you=wire.You(player_id, roster.members[player_id].name, room.host_id == player_id),
        watchers=[wire.Person(one.player_id, one.name) for one in roster.watchers()],
        capacity=room.capacity,
        public=room.public,
        turn_seconds=room.turn_seconds,
        cannot_start=None if obstacle is None else explain(obstacle),
        preset=None if preset is None else gettext(game.presets[preset].label),
        rules=rules,
        rule_list=_rule_list(game, rules),
    )


def milliseconds(moment: datetime | None) -> int | None:
    return None if moment is None else int(moment.timestamp() * 1000)


def _seat(roster: Roster, progress: Progress | None, seat: Seat) -> wire.SeatInfo:
    is_bot = seat.player_id is None or seat.left
    return wire.SeatInfo(
        name=seat.name,
        bot=is_bot,
        connected=is_bot or roster.is_connected(seat),
        id=seat.player_id,
        level=seat.level or None,
        ready=progress is not None and seat.ready_for == progress.moment,
        wins=seat.wins,
    )


def _rule_list(game: Game[Any], rules: Rules) -> list[wire.RuleInfo]:
    return [
        wire.RuleInfo(
            key=option.key,
            label=gettext(option.label),
            value=translate(option.describe(rules[option.key])),
            help=gettext(option.help),
            changed=rules[option.key] != option.default,
        )
        for option in game.options
    ]
