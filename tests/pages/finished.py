"""Matches played to their end through the services, with a bot choosing every move."""

from random import Random

from game.engines.core import sight
from game.models import Match, Move, Room
from game.runtime.progress import Progress
from game.services import matches, moves, seats
from tests.pages.helpers import open_room


def deal(host, game="uno", bots=1, **settings):
    room = open_room(host, game, **settings)
    for _bot in range(bots):
        seats.add_bot(room.pk, host.pk, "normal")
    return start(room)


def start(room):
    matches.start(room.pk, Room.objects.get(pk=room.pk).host_id)
    return Match.objects.filter(room=room).latest("pk")


def play(match, most=100_000):
    """Up to `most` more steps. Gives the match's progress at each."""
    progress, chance = Progress.read(match, match.moves.last(), None), Random(1)
    people = dict(match.room.seats.values_list("position", "player"))
    game, passed, drafts = match.engine, [progress], []
    while not progress.is_over and len(drafts) < most:
        if (seat := progress.turn) is None:
            step = progress.deal()
        else:
            move = game.bots["normal"](sight(game, match.rules, progress.state, seat), chance)
            source = Move.Source.PERSON if people[seat] else Move.Source.BOT
            step = progress.move(seat, move, source, people[seat], f"move {progress.version}")
        drafts.append(step.draft)
        passed.append(progress := step.after)
    assert all(moves.append(drafts))
    match.refresh_from_db()
    return passed


def end_early(match):
    matches.end(match.room_id, Room.objects.get(pk=match.room_id).host_id)
    match.refresh_from_db()
    return match
