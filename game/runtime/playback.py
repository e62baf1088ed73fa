"""A finished match as a table would show it, from its stored states. No move is judged again."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from game import wire
from game.avatars import BOT_AVATAR, generated_avatar
from game.engines.core import Value, load_events
from game.engines.records import DEAL
from game.models import Match, Member, Move, Room, Seat
from game.services.roster import Roster

from . import frames

Viewpoint = int | Literal["watcher", "all"]
"""A seat, a watcher who sees no hand, or one who sees them all."""


class Player(Struct):
    """Who had a seat at the deal."""

    name: str
    avatar: str
    bot: bool


class Outline(Struct):
    """A match's steps run from 0, its first deal, to `last`. `rounds` has the step of each deal."""

    id: int
    game: str
    rules: dict[str, Value]
    players: list[Player]
    public: bool
    ended_early: bool
    last: int
    rounds: list[int]


class Step(Struct):
    """One move, what it caused and the table after it. `number` was the socket's `version`."""

    number: int
    view: dict[str, Any]
    events: list[dict[str, Any]]


def outline(match: Match) -> Outline:
    number, source = match.moves.values_list("number", "source").latest("number")
    ended_early = source == Move.Source.END
    return Outline(
        id=match.pk,
        game=match.game,
        rules=match.rules,
        players=_players(match),
        public=match.public,
        ended_early=ended_early,
        last=number - 1 if ended_early else number,
        rounds=list(match.moves.filter(move=DEAL).values_list("number", flat=True)),
    )


def steps(match: Match, viewpoint: Viewpoint, first: int, count: int) -> list[Step]:
    game, seat = match.engine, viewpoint if isinstance(viewpoint, int) else None
    rows = match.moves.filter(number__gte=first, number__lt=first + count)
    played = rows.exclude(source=Move.Source.END).values_list("number", "state", "events")

    def view_of(stored: dict[str, Any]) -> dict[str, Any]:
        state = game.load(match.rules, match.seed, stored)
        return game.teaching_view(state) if viewpoint == "all" else game.view(state, seat)

    return [
        Step(number, view_of(state), [event.seen_by(seat) for event in load_events(events)])
        for number, state, events in played
    ]


def room_of(match: Outline) -> wire.Room:
    """Made up around the match, since its real room has moved on and its code is a secret."""
    seats = [Seat(position=at, name=player.name) for at, player in enumerate(match.players)]
    room = Room(game=match.game, status=Room.Status.PLAYING, rules=match.rules, capacity=len(seats))
    frame = frames.room(Roster(room, seats, {}, {}), None)
    seated = zip(frame.seats, match.players, strict=True)
    return replace(frame, seats=[replace(one, avatar=by.avatar, bot=by.bot) for one, by in seated])


def seat_of(match: Match, player_id: int | None) -> int | None:
    return next((seat for seat, sitter in _sitters(match).items() if sitter == player_id), None)


def _sitters(match: Match) -> dict[int, int]:
    """The first person in each seat. An older match has no stints and, if cut short, no results."""
    for rows in (match.stints, match.results, match.moves.distinct().order_by("seat")):
        if held := list(rows.exclude(player=None).values_list("seat", "player")):
            return {seat: player for seat, player in reversed(held) if seat is not None}
    return {}


def _players(match: Match) -> list[Player]:
    # On one device, the player who holds every seat is not who sat in each.
    sitters = {} if match.room.hot_seat else _sitters(match)
    members = Member.objects.filter(room_id=match.room_id, player_id__in=sitters.values())
    avatars = {member.player_id: member.get_avatar() for member in members}
    bots = _bot_seats(match) - sitters.keys()

    def player(seat: int, name: str) -> Player:
        if seat in bots:
            return Player(name, BOT_AVATAR, bot=True)
        return Player(name, avatars.get(sitters.get(seat, 0), generated_avatar(seat)), bot=False)

    return [player(seat, name) for seat, name in enumerate(match.players)]


def _bot_seats(match: Match) -> set[int | None]:
    if levels := dict(match.results.values_list("seat", "level")):
        return {seat for seat, level in levels.items() if level}
    movers = set(match.moves.order_by().values_list("seat", "source").distinct())
    by_people = {seat for seat, source in movers if source == Move.Source.PERSON}
    return {seat for seat, source in movers if source == Move.Source.BOT} - by_people
