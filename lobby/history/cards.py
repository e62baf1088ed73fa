"""A finished match and its results, as pages show them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from django.db.models import QuerySet

from game.avatars import BOT_AVATAR, generated_avatar
from game.engines.arena import ARENA
from game.engines.catalog import CATALOG
from game.engines.core import Rules, Ruleset, in_turn
from game.models import Match, Result

from ..rule_words import RuleInWords, rule_terms, rules_in_words, with_defaults


@dataclass(frozen=True)
class Line:
    """One result, for a reader whose id is `reader`."""

    result: Result
    reader: int | None

    @property
    def is_yours(self) -> bool:
        return self.reader is not None and self.result.player_id == self.reader

    @property
    def avatar(self) -> str:
        if self.result.level:
            return BOT_AVATAR
        player = self.result.player
        return player.get_avatar() if player else generated_avatar(self.result.seat)

    @property
    def profile_id(self) -> int | None:
        player = self.result.player
        return player.pk if player and player.is_active and not player.is_guest else None

    @property
    def note(self) -> str:
        """What kept it from an ordinary finish. That the match stopped is said of the match."""
        is_ordinary = self.result.ending in (Result.Ending.FINISHED, Result.Ending.STOPPED)
        return "" if is_ordinary else self.result.get_ending_display()


@dataclass(frozen=True)
class MatchCard:
    """`own` is the result of the player whose history this is."""

    match: Match
    lines: list[Line]
    own: Line | None = None

    @property
    def game(self) -> Ruleset:
        return CATALOG[self.match.game]

    @property
    def has_moves(self) -> bool:
        return self.match.game != ARENA.slug

    @cached_property
    def rules(self) -> Rules:
        return with_defaults(self.game, self.match.rules)

    @property
    def terms(self) -> list[str]:
        game = in_turn(self.match.engine) if self.match.room.hot_seat else self.game
        return rule_terms(game, self.rules)

    @property
    def rule_list(self) -> list[RuleInWords]:
        """Those that made a difference, the changed ones first."""
        in_play = {
            one.key: self.rules[one.key] for one in self.game.options if one.applies(self.rules)
        }
        listed = rules_in_words(self.game, in_play, len(self.match.players))
        return sorted(listed, key=lambda rule: not rule.changed)

    @property
    def minutes(self) -> int:
        ended_at = self.match.ended_at or self.match.started_at
        return max(1, round((ended_at - self.match.started_at).total_seconds() / 60))

    @property
    def is_rated(self) -> bool:
        return any(line.result.rating is not None for line in self.lines)

    @property
    def has_scores(self) -> bool:
        """False for a card match that was cut short, which nobody won."""
        return not self.has_moves or any(line.result.won for line in self.lines)


def results_of(match_ids: Iterable[int]) -> QuerySet[Result]:
    """Each match's from first place to last, with their players."""
    results = Result.objects.filter(match__in=list(match_ids)).select_related("player")
    return results.order_by("match_id", "place", "-won", "seat")


def cards_of(matches: list[Match], reader: int | None, owner: int | None = None) -> list[MatchCard]:
    """In one query. The matches must come with their rooms."""
    lines: dict[int, list[Line]] = {match.pk: [] for match in matches}
    for result in results_of(lines):
        lines[result.match_id].append(Line(result, reader))
    return [MatchCard(match, lines[match.pk], _own(lines[match.pk], owner)) for match in matches]


def _own(lines: list[Line], owner: int | None) -> Line | None:
    owned = (line for line in lines if line.result.player_id == owner and line.result.counted)
    return None if owner is None else next(owned, None)
