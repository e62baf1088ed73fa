"""Chance from a seed, by a fixed function: `random.shuffle` may change with Python."""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

Item = TypeVar("Item")


def shuffled(items: Sequence[Item], seed: str, count: int) -> list[Item]:
    """`items` as the match's `count`-th shuffle leaves them."""
    prefix = f"{seed}:{count}:".encode()
    order = sorted(range(len(items)), key=lambda at: sha256(b"%b%d" % (prefix, at)).digest())
    return [items[at] for at in order]


def by_lot(choices: int, seed: str, purpose: str) -> int:
    """A number below `choices`, the same for the same seed and purpose."""
    return int.from_bytes(sha256(f"{seed}:{purpose}".encode()).digest()) % choices
