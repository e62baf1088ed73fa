"""How many can play by some rules, in words, so that nobody learns it only at Start."""

from dataclasses import dataclass
from typing import Self

from django.utils.translation import gettext, pgettext

from game.engines.core import Refused, Rules, Ruleset
from game.services.errors import explain


@dataclass(frozen=True)
class SeatNote:
    """`text` is empty when the rules turn nobody away. It `blocks` when no match could start."""

    text: str = ""
    blocks: bool = False

    @classmethod
    def of(
        cls,
        game: Ruleset,
        rules: Rules,
        *,
        seats: int | None = None,
        most: int | None = None,
        seated: int | None = None,
    ) -> Self:
        """For a table of just `seats`, or else for one that has `seated` and takes up to `most`."""
        if reason := _contradiction(game, rules):
            return cls(reason, blocks=True)
        counts = range(game.min_seats, game.max_seats + 1)
        refusals = {count: found for count in counts if (found := _refusal(game, rules, count))}
        wanted = [n for n in counts if (n == seats if seats else n <= (most or game.max_seats))]
        wanted.sort(key=lambda count: count != seated)
        refused = [refusals[count] for count in wanted if count in refusals]
        if not refused:
            return cls()
        # Each kind of reason is given once: for those seated, or else the fewest that it stops.
        reasons: dict[str, str] = {}
        for refusal in refused:
            reasons.setdefault(refusal.text.template, explain(refusal))
        allowed = _who_can_play([count for count in counts if count not in refusals])
        return cls(" ".join([allowed, *reasons.values()]), blocks=len(refused) == len(wanted))


def option_at_fault(game: Ruleset, rules: Rules) -> str | None:
    """Where the rules contradict each other, the first whose default would settle that."""
    reason = _contradiction(game, rules)
    for option in game.options if reason else ():
        if _contradiction(game, {**rules, option.key: option.default}) != reason:
            return option.key
    return None


def _contradiction(game: Ruleset, rules: Rules) -> str:
    """What is wrong with these rules however many play, if anything."""
    refusals = [_refusal(game, rules, count) for count in range(game.min_seats, game.max_seats + 1)]
    reasons = {explain(refusal) if refusal else "" for refusal in refusals}
    return reasons.pop() if len(reasons) == 1 else ""


def _refusal(game: Ruleset, rules: Rules, seats: int) -> Refused | None:
    try:
        game.check(rules, seats)
    except Refused as refusal:
        return refusal
    return None


def _who_can_play(counts: list[int]) -> str:
    if not counts:
        return gettext("No number of players can play by these rules.")
    *others, last = counts
    if not others:
        return gettext("With these rules only %(number)s can play.") % {"number": last}
    if len(others) > 1 and counts == list(range(counts[0], last + 1)):
        span = {"fewest": counts[0], "most": last}
        return gettext("With these rules %(fewest)s to %(most)s can play.") % span
    listed = pgettext("between numbers", ", ").join(map(str, others))
    choice = {"numbers": listed, "last": last}
    return gettext("With these rules %(numbers)s or %(last)s can play.") % choice
