"""The moves that a server has acknowledged at one table, to hold against what it has later."""

from array import array
from typing import NamedTuple


class Moment(NamedTuple):
    """A rematch has a higher id, so later moments compare as greater."""

    match: int
    version: int


BEFORE_ANY = Moment(-1, -1)


class Ledger:
    def __init__(self) -> None:
        self._versions: dict[int, array[int]] = {}

    def note(self, made: Moment) -> None:
        self._versions.setdefault(made.match, array("L")).append(made.version)

    def strike_after(self, latest: Moment) -> int:
        """The server has nothing past `latest`. How many moves has it lost? Each counts once."""
        lost = 0
        for match, versions in self._versions.items():
            while versions and Moment(match, versions[-1]) > latest:
                versions.pop()
                lost += 1
        return lost
