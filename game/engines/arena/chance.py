"""The simulation's only randomness."""

BITS_32 = 0xFFFFFFFF


class Mulberry32:
    """Its state would give away where things will appear, so it is never sent to a player."""

    __slots__ = ("state",)

    def __init__(self, seed: int) -> None:
        self.state = seed & BITS_32

    def next(self) -> int:
        self.state = mixed = (self.state + 0x6D2B79F5) & BITS_32
        mixed = ((mixed ^ mixed >> 15) * (mixed | 1)) & BITS_32
        mixed ^= (mixed + (mixed ^ mixed >> 7) * (mixed | 61)) & BITS_32
        return mixed ^ mixed >> 14

    def within(self, half_width: float) -> float:
        return (self.next() / 4294967296 * 2 - 1) * half_width
