"""As much of an arena's snapshots as a load test needs. docs/snapshots.md has the layout."""

import json
from typing import NamedTuple

from game.engines.arena.snapshots import CLOCKS, OPENING, PER_UNIT, PHASES, PLAYER, WHOLE

_SET_BITS = [[bit for bit in range(8) if byte >> bit & 1] for byte in range(256)]


class Glimpse(NamedTuple):
    """The match's phase, and one player's figure."""

    phase: str
    x: float
    z: float
    seq: int
    hp: int


class Reader:
    """One for each socket, since most frames are changes to the one before."""

    def __init__(self, player_id: int) -> None:
        self._player_id = player_id
        self._sheet = bytearray()
        self._offset: int | None = None

    def read(self, frame: bytes) -> Glimpse | None:
        """None while the player is not in the cast."""
        if frame[0] == WHOLE:
            self._replace(frame)
        else:
            self._change(frame)
        if self._offset is None:
            return None
        phase = PHASES[CLOCKS.unpack_from(self._sheet)[2]]
        x, z, _heading, seq, _flags, hp, *_ = PLAYER.unpack_from(self._sheet, self._offset)
        return Glimpse(phase, x / PER_UNIT, z / PER_UNIT, seq, hp)

    def _replace(self, frame: bytes) -> None:
        _, cast_size, sheet_size = OPENING.unpack_from(frame)
        sheet_at = OPENING.size + cast_size
        self._sheet = bytearray(frame[sheet_at : sheet_at + sheet_size])
        ids = [player[0] for player in json.loads(frame[OPENING.size : sheet_at])["players"]]
        is_cast = self._player_id in ids
        self._offset = CLOCKS.size + PLAYER.size * ids.index(self._player_id) if is_cast else None

    def _change(self, frame: bytes) -> None:
        """Each mask says where the bytes after it belong, so the same step serves for both."""
        sheet, at = self._sheet, 1
        places: list[int] | range = range((len(sheet) + 63) // 64)
        for _mask in range(2):
            mask = zip(places, frame[at:], strict=False)
            at += len(places)
            places = [8 * place + bit for place, byte in mask for bit in _SET_BITS[byte]]
        for place, flip in zip(places, frame[at:], strict=False):
            sheet[place] ^= flip
