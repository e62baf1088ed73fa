"""A game's players by rating. Equal ratings share a rank, and the older account is listed first."""

from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Count, Q, QuerySet

from game.models import Standing

from ..models import Player


class Start(NamedTuple):
    """The key of a page's first row."""

    rating: int
    player: int


class Ranked(NamedTuple):
    rank: int
    standing: Standing


class Page(NamedTuple):
    rows: list[Ranked]
    following: Start | None


@dataclass(frozen=True)
class Leaderboard:
    game: str

    def page(self, size: int, start: Start | None = None) -> Page:
        listed = self._listed()
        if start:
            listed = listed.filter(rating__lte=start.rating)
            listed = listed.exclude(rating=start.rating, player__lt=start.player)
        in_order = listed.order_by("-rating", "player_id").values_list("pk", "rating", "player")
        keys = [(pk, Start(rating or 0, player)) for pk, rating, player in in_order[: size + 1]]
        if not keys:
            return Page([], None)
        ratings = {pk: key.rating for pk, key in keys[:size]}
        standings = Standing.objects.select_related("player").in_bulk(ratings)
        top = keys[0][1].rating
        # Others with the first row's rating may be on the page before.
        above, level_or_above = self._count_from(top)

        def rank(rating: int) -> int:
            between = sum(rating < other < top for other in ratings.values())
            return 1 + (above if rating == top else level_or_above + between)

        rows = [Ranked(rank(ratings[pk]), standings[pk]) for pk in ratings if pk in standings]
        return Page(rows, keys[size][1] if len(keys) > size else None)

    def place_of(self, player: Player) -> Ranked | None:
        own = (
            Standing.objects.select_related("player").filter(player=player, game=self.game).first()
        )
        if own is None or own.rating is None:
            return None
        return Ranked(1 + self._count_from(own.rating)[0], own)

    def _listed(self) -> QuerySet[Standing]:
        # The few who are locked out have an index of their own, so no other player is read.
        locked_out = Player.objects.filter(is_active=False).values("pk")
        rated = Standing.objects.filter(game=self.game, rating__isnull=False)
        return rated.exclude(player__in=locked_out)

    def _count_from(self, rating: int) -> tuple[int, int]:
        """How many are rated higher, and how many at least as high."""
        counts = (
            self._listed()
            .filter(rating__gte=rating)
            .aggregate(above=Count("rating", filter=Q(rating__gt=rating)), all=Count("rating"))
        )
        return counts["above"], counts["all"]
