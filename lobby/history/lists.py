"""A player's matches and a room's, newest first. A page starts at a key, not an offset."""

from dataclasses import dataclass
from heapq import nlargest
from typing import Protocol, Self

from django.db.models import Exists, OuterRef, Q, QuerySet

from game.models import Match, Member, Result, Room

from .cards import MatchCard, cards_of


@dataclass(frozen=True)
class Page:
    """`older` is the `before` that gives the next page, if there is one."""

    cards: list[MatchCard]
    older: int | None


class History(Protocol):
    def page(self, size: int, before: int | None = None) -> Page: ...


@dataclass(frozen=True)
class PlayerHistory:
    """To anyone but the player it shows only public matches."""

    player: int
    reader: int | None
    game: str = ""

    def page(self, size: int, before: int | None = None) -> Page:
        results = Result.objects.filter(player=self.player, counted=True)
        if self.reader != self.player:
            results = results.filter(public=True)
        if self.game:
            results = results.filter(game=self.game)
        if before is not None:
            results = results.filter(pk__lt=before)
        keys = list(results.order_by("-pk").values_list("pk", "match")[: size + 1])
        shown = [match for _pk, match in keys[:size]]
        matches = Match.objects.select_related("room").in_bulk(shown)
        cards = cards_of([matches[pk] for pk in shown if pk in matches], self.reader, self.player)
        return Page(cards, keys[size - 1][0] if len(keys) > size else None)


@dataclass(frozen=True)
class RoomHistory:
    """It shows the matches that `access.may_see` allows a reader with these `memberships`."""

    room: Room
    reader: int | None
    memberships: list[Member]

    @classmethod
    def of(cls, room: Room, reader: int | None) -> Self:
        memberships = room.members.filter(Member.in_browser_of(reader)) if reader else ()
        return cls(room, reader, list(memberships))

    @property
    def is_welcome(self) -> bool:
        return any(one.standing != Member.Standing.REMOVED for one in self.memberships)

    def page(self, size: int, before: int | None = None) -> Page:
        found = list(self.visible(size + 1, before))
        older = found[size - 1].pk if len(found) > size else None
        return Page(cards_of(found[:size], self.reader), older)

    def ended(self) -> QuerySet[Match]:
        """All of them, whoever may see them."""
        return self.room.matches.exclude(ended_at=None).order_by("-pk")

    def visible(self, most: int, before: int | None = None) -> QuerySet[Match]:
        matches = self.ended() if before is None else self.ended().filter(pk__lt=before)
        if not self.memberships:
            return matches.filter(public=True)[:most]
        if any(one.witnessed is None for one in self.memberships):
            return matches[:most]
        witnessed = {pk for one in self.memberships for pk in one.witnessed or ()}
        # One more, since the newest may still be running.
        within_reach = nlargest(most + 1, (pk for pk in witnessed if not before or pk < before))
        played = Exists(Result.objects.filter(match=OuterRef("pk"), player=self.reader))
        return matches.filter(Q(public=True) | Q(pk__in=within_reach) | played)[:most]
