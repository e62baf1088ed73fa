"""Tune a strong bot's weights by playing, starting from those that it has.

Run it from the repository's root: python -m scripts.tune uno --rounds 50000

The bot plays itself and the other bots, and now and then tries a choice that looks a little worse.
Each weight moves toward what its feature turns out to add to the chance of winning. This is
natural actor-critic with an entropy bonus. It uses one core, and saves after every batch.
"""

import argparse
import json
from collections.abc import Iterator
from dataclasses import replace
from math import exp
from random import Random

from game.engines.core import Move, Sight, Thinker
from game.engines.simulation import play_round

from .tuning.courses import COURSES, Course
from .tuning.fitting import Amounts, Critic, Fit

BATCH = 200
"""Rounds between changes to the weights."""
NEARLY_CERTAIN = 0.998


class Explorer:
    """Takes a choice with a chance that grows with its worth, and notes how it differed."""

    def __init__(self, bot: Thinker) -> None:
        self.bot = bot
        self.plan: list[Move] = []
        self.lesson: Amounts | None = None

    def __call__(self, sight: Sight, chance: Random) -> Move | None:
        if self.plan and self.plan[0].removesuffix(" uno") in sight.legal:
            return self.plan.pop(0)
        weigh = self.bot.scales(sight)
        choices = self.bot.choices(sight, weigh)
        worths = [weigh(choice.features) for choice in choices] if len(choices) > 1 else [0.0]
        most = max(worths)
        odds = [exp(it - most) for it in worths]
        [at] = chance.choices(range(len(choices)), odds)
        total, unusual = sum(odds), {}
        if odds[at] / total < NEARLY_CERTAIN:
            unusual = dict(choices[at].features)
            for choice, share in zip(choices, odds, strict=True):
                if share > 1e-3:
                    for name, amount in choice.features.items():
                        unusual[name] = unusual.get(name, 0) - amount * share / total
        self.lesson = {
            (situation, name): share * amount
            for situation, share in self.bot.situation(sight).items()
            for name, amount in unusual.items()
            if abs(amount) > 0.01
        }
        self.plan = list(choices[at].moves)
        return self.plan.pop(0) if self.plan else None


def lessons(
    course: Course, bot: Thinker, critic: Critic, seed: str
) -> Iterator[tuple[Amounts, float]]:
    """From one round: how each choice differed from the usual, and how much better it went."""
    game, chance = course.game, Random(seed)
    rules, levels = course.table(chance)
    bots = [Explorer(bot) if level == "strong" else game.bots[level] for level in levels]
    explorers = {seat: it for seat, it in enumerate(bots) if isinstance(it, Explorer)}
    trails = {seat: [] for seat in explorers}
    state, dealt = game.start(rules, len(bots), seed)
    for step in play_round(game, rules, state, bots, chance, dealt):
        for seat, explorer in explorers.items():
            if explorer.lesson is not None:
                trails[seat].append((explorer.lesson, course.standing(state, seat)))
                explorer.lesson = None
            if step.seat != seat and step.move != "draw":
                explorer.plan = []
        state = step.state
    for seat, trail in trails.items():
        surprises = critic.judge([standing for _, standing in trail], course.reward(state, seat))
        yield from zip([lesson for lesson, _ in trail], surprises, strict=True)


def tune(course: Course, rounds: int, seed: str, caution: float) -> None:
    weights = json.loads(course.file.read_text())
    bot = replace(course.game.bots["strong"], weights=weights)
    critic, fit = Critic(course.trace), Fit(caution)
    for number in range(rounds):
        for lesson, surprise in lessons(course, bot, critic, f"tune {seed}/{number}"):
            # The first rounds only teach the critic.
            if number >= BATCH:
                expected = sum(weights[at].get(name, 0) * it for (at, name), it in lesson.items())
                free = {key: it for key, it in lesson.items() if key[1] not in course.pinned}
                fit.add(free, surprise / course.unit - expected)
        if (number + 1) % BATCH == 0:
            for (situation, name), change in fit.solve().items():
                weights[situation][name] = round(weights[situation].get(name, 0) + change, 2)
            course.file.write_text(json.dumps(weights, indent=2, sort_keys=True) + "\n")
            print(f"{number + 1} of {rounds} rounds", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=COURSES)
    parser.add_argument("--rounds", type=int, default=20_000)
    parser.add_argument("--seed", default="1", help="never deals what `simulate` does with it")
    parser.add_argument("--caution", type=float, default=2000, help="about 100 to start afresh")
    given = parser.parse_args()
    tune(COURSES[given.game], given.rounds, given.seed, given.caution)


if __name__ == "__main__":
    main()
