import uuid

import pytest

from game.engines.core import Outcome
from game.models import Connection
from game.services import moves, presence, rooms
from game.services.roster import Roster
from lobby.models import Player


class Party:
    """A room, with people coming and going through the services alone."""

    def __init__(self, game="uno", **settings):
        self.process = uuid.uuid4()
        presence.keep_alive(self.process)
        self.host = Player.objects.create_guest("Ada")
        self.room = rooms.create_room(self.host, rooms.RoomSettings(game, **settings))
        self.id = self.room.pk
        self.connect(self.host)

    @property
    def roster(self):
        return Roster.load(self.id)

    @property
    def names(self):
        return [seat.name for seat in self.roster.seats]

    def connect(self, player, companion_of=None, hero="", **details):
        connection = Connection(
            room_id=self.id, player_id=player.pk, process=self.process, **details
        )
        presence.arrive(connection, player.get_short_name(), player.avatar, companion_of, hero)
        return connection

    def welcome(self, name, **details):
        player = Player.objects.create_guest(name)
        self.connect(player, **details)
        return player

    def finish(self):
        """The host wins the match."""
        roster = self.roster
        last = roster.room.match.moves.last()
        last.pk, last.number = None, last.number + 1
        assert moves.append([moves.Draft(last, Outcome((0,), (0,) * len(roster.seats)))]) == [True]

    def disconnect(self, player):
        own = Connection.objects.filter(room=self.id, player=player)
        presence.depart(self.id, list(own.values_list("pk", flat=True)))


@pytest.fixture(autouse=True)
def _no_static_files(settings):
    # Each new client of the admin would index them.
    settings.MIDDLEWARE = [name for name in settings.MIDDLEWARE if "servestatic" not in name]


@pytest.fixture
def new_party(db):
    return Party


@pytest.fixture
def party(new_party):
    return new_party(rules={"target": 0})
