"""The two estimates that tuning keeps: who is winning, and what each feature adds to that."""

from collections.abc import Sequence
from math import exp
from operator import mul

Amounts = dict[tuple[str, str], float]
"""By situation and feature."""

FADING = 0.998
"""What a batch still counts for after each later one, since the bot that played it has changed."""


class Critic:
    """The chance of winning, by logistic regression on a position with all its cards open.

    `trace` is how much of the luck after a later choice is still laid at an earlier one's door.
    """

    def __init__(self, trace: float) -> None:
        self._trace = trace
        self._weights: list[float] = []
        self._rounds = 0

    def judge(self, standings: Sequence[list[float]], reward: float) -> list[float]:
        """How much better than expected things went from each position on. It learns, too."""
        self._rounds += 1
        rate = 0.0005 + 0.03 / (1 + self._rounds / 100)
        surprises, later = [], reward
        chances = [self._chance(standing) for standing in standings]
        for standing, chance in zip(reversed(standings), reversed(chances), strict=True):
            surprises.append(later - chance)
            step = rate * (later - chance)
            self._weights = [
                old + step * it for old, it in zip(self._weights, standing, strict=True)
            ]
            later = chance + self._trace * (later - chance)
        return surprises[::-1]

    def _chance(self, standing: list[float]) -> float:
        self._weights = self._weights or [0.0] * len(standing)
        return 1 / (1 + exp(-sum(map(mul, self._weights, standing))))


class Fit:
    """Least squares in batches. A weight stays as it is until the evidence outweighs `caution`."""

    def __init__(self, caution: float) -> None:
        self._caution = caution
        self._places: dict[tuple[str, str], int] = {}
        self._products: list[list[float]] = []
        self._pulls: list[float] = []

    def add(self, features: Amounts, error: float) -> None:
        amounts = sorted((self._place(name), amount) for name, amount in features.items())
        for count, (place, amount) in enumerate(amounts, start=1):
            self._pulls[place] += amount * error
            row = self._products[place]
            for other, its_amount in amounts[:count]:
                row[other] += amount * its_amount

    def solve(self) -> Amounts:
        """The change to each weight that the errors since the last call ask for, by Cholesky."""
        lower: list[list[float]] = []
        for products in self._products:
            row: list[float] = []
            for product, above in zip(products, lower, strict=False):
                row.append((product - sum(map(mul, row, above))) / above[-1])
            row.append((products[-1] + self._caution - sum(map(mul, row, row))) ** 0.5)
            lower.append(row)
        changes: list[float] = []
        for pull, row in zip(self._pulls, lower, strict=True):
            changes.append((pull - sum(map(mul, row, changes))) / row[-1])
        for place, row in reversed(list(enumerate(lower))):
            changes[place] /= row[-1]
            for other in range(place):
                changes[other] -= row[other] * changes[place]
        self._products = [[FADING * it for it in row] for row in self._products]
        self._pulls = [0.0] * len(changes)
        return dict(zip(self._places, changes, strict=True))

    def _place(self, name: tuple[str, str]) -> int:
        if name not in self._places:
            self._places[name] = len(self._pulls)
            self._pulls.append(0.0)
            self._products.append([0.0] * len(self._pulls))
        return self._places[name]
