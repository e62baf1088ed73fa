"""Rooms whose matches end as a test says, through the services alone."""

import uuid

from game.engines.core import Outcome
from game.models import Connection, Match, Move, Standing
from game.services import matches, moves, presence, rooms, seats
from game.services.roster import Roster
from lobby.models import Player


def account(name):
    return Player.objects.create_user(f"{uuid.uuid4().hex[:12]}", display_name=name)


def accounts(names):
    return [account(name) for name in names.split()]


def standing(player, game="uno"):
    return Standing.objects.filter(player=player, game=game).first() or Standing()


class Evening:
    """These players in these seats, then the bots. The first is the host."""

    def __init__(self, *players, game="uno", bots=0, public=True, **settings):
        self._process = uuid.uuid4()
        presence.keep_alive(self._process)
        self.host = players[0]
        settings = rooms.RoomSettings(game, public=public, **settings)
        self.room = rooms.create_room(self.host, settings)
        self.id = self.room.pk
        for player in players:
            self.connect(player)
        for _bot in range(bots):
            seats.add_bot(self.id, self.host.pk, seats.DEFAULT_LEVEL)

    @property
    def roster(self):
        return Roster.load(self.id)

    @property
    def match(self):
        return Match.objects.filter(room=self.id).latest("pk")

    def connect(self, player, **details):
        connection = Connection(
            room_id=self.id, player_id=player.pk, process=self._process, **details
        )
        presence.arrive(connection, player.get_short_name())
        return connection

    def disconnect(self, player):
        own = Connection.objects.filter(room=self.id, player=player)
        presence.depart(self.id, list(own.values_list("pk", flat=True)))

    def start(self):
        matches.start(self.id, self.roster.room.host_id)
        return self

    def move(self, seat, source=Move.Source.PERSON, times=1):
        for _time in range(times):
            row = self._next_row()
            row.seat, row.source = seat, source
            row.save()

    def last_move(self, *scores, **details):
        """The highest scores win."""
        winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
        outcome = Outcome(winners, scores, Outcome.by_score(winners, scores).places, **details)
        return moves.Draft(self._next_row(), outcome)

    def finish(self, *scores, **details):
        assert moves.append([self.last_move(*scores, **details)]) == [True]
        return self.match

    def play(self, *scores):
        return self.start().finish(*scores)

    def results(self):
        """Each one's place and ending in the latest match, by name."""
        return {one.name: (one.place, one.ending) for one in self.match.results.all()}

    def changes(self):
        rated = self.match.results.exclude(rating=None)
        return {one.name: one.rating_change for one in rated}

    def _next_row(self):
        row = self.match.moves.last()
        row.pk, row.number, row.seat, row.source = None, row.number + 1, None, Move.Source.DEAL
        return row
