"""A match in a chosen position, with one person on the page and programs in the other seats."""

from playwright.sync_api import expect

from tests.support.client import Guest
from tests.support.positions import arrange

NAMES = ("Bo", "Cy", "Di", "Eli", "Flo", "Gus", "Hana", "Ivo", "Juniper-Rose")


class Table:
    """`host` has seat 0. `sockets` has the other seats, in order."""

    def __init__(self, host, seats=2, names=NAMES, **settings):
        self.host = host
        self.code = host.post_room(**settings)
        self.sockets = [Guest(host.server, name).join(self.code) for name in names[: seats - 1]]
        expect(host.seat_names).to_have_count(seats)

    def start(self):
        self.host.tap("Start")
        self.host.reach(0)

    def arrange(self, **setup):
        """Go to a position, written as a record's `setup`."""
        version = arrange(self.host.server, self.code, setup)
        self.sockets[0].do("sync")
        self.host.reach(version)

    def move(self, seat, move):
        """A program's move, made on what the page shows, and shown there in turn."""
        socket = self.sockets[seat - 1]
        socket.reach(self.host.version)
        self.host.reach(socket.move(move)["version"])

    def close(self):
        for socket in self.sockets:
            socket.close()
