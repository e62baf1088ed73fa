"""A site with years of play behind it, written straight to its database."""

from collections import Counter
from datetime import timedelta
from itertools import count
from random import Random
from urllib.parse import urlencode

from django.contrib import admin
from django.contrib.auth.models import Group
from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from game.engines.catalog import GAMES
from game.engines.core import complete_rules
from game.models import ChatLine, ChatReport, Match, Member, Move, Result, Room, Seat, Standing
from game.services.rooms import CODE_LETTERS
from lobby.models import ApiToken, Player, SavedRules

SEATS = 3
MATCHES_IN_A_ROOM = 4
BUSY_SHARE = 10
LIVE_ROOMS = 12
# Unfinished matches keep their rooms open for a month.
ABANDONED_SHARE = 25
BETWEEN_MATCHES = timedelta(minutes=5)
ROOMS_AT_A_TIME = 500
RULES = {slug: complete_rules(game.options, {}) for slug, game in GAMES.items()}
ADMIN_FILTERS = {
    Room: ["status__exact=playing", "game=skipbo"],
    Match: ["game=skipbo", "running=yes", "teaching__exact=1"],
}


class Archive:
    """Rooms, players and all else grow with the matches.

    One player is in every tenth room, and one room has a tenth of the matches.
    """

    def __init__(self):
        self._chance, self._numbers = Random(1), count(1)
        self.admin = Player.objects.create_superuser("admin")
        self.busy_player, *regulars = self._new_players(SEATS, guests=False)
        (self.busy_room,) = self._new_rooms([[self.busy_player, *regulars]])
        self._regulars = [self.busy_player, *regulars]
        self._players = list(regulars)
        self._totals = Counter()

    @transaction.atomic
    def grow(self, matches):
        """Store this many more, the last of them just now."""
        self._clock = timezone.now() - matches * BETWEEN_MATCHES
        in_busy_room = matches // BUSY_SHARE
        rooms = (matches - in_busy_room) // MATCHES_IN_A_ROOM
        for done in range(0, rooms, ROOMS_AT_A_TIME):
            self._play(min(ROOMS_AT_A_TIME, rooms - done))
        self._write_standings()
        self._open_newest_rooms()

    def pages(self):
        """Who opens which address, by a name that is the same at any size."""
        player, code = self.busy_player, self.busy_room.code
        middle_result = _middle(Result.objects.filter(player=player).order_by("pk"))
        middle_match = _middle(self.busy_room.matches.order_by("pk"))
        rated = Standing.objects.filter(game="uno", rating__isnull=False)
        deep = rated.order_by("rating")[rated.count() // 10]
        for_player = {
            "home": "/",
            "room list": "/rooms",
            "own profile": f"/players/{player.pk}",
            "history": "/history",
            "history, one game": f"/history?game={self.busy_room.game}",
            "history, halfway": f"/history?before={middle_result.pk}",
            "room history": f"/r/{code}/history",
            "room history, halfway": f"/r/{code}/history?before={middle_match.pk}",
            "match": f"/matches/{middle_match.pk}",
            "leaderboard": "/leaderboards/uno",
            "leaderboard, deep": f"/leaderboards/uno?rating={deep.rating}&player={deep.player_id}",
        }
        for_stranger = {"profile": for_player["own profile"], "room": for_player["room history"]}
        return (
            {name: (player, address) for name, address in for_player.items()}
            | {f"{name}, to a stranger": (None, one) for name, one in for_stranger.items()}
            | {f"admin {name}": (self.admin, one) for name, one in self._admin_lists(middle_match)}
        )

    def _admin_lists(self, middle_match):
        yield "index", reverse("admin:index")
        searches = {"player": self.busy_player.display_name, "code": self.busy_room.code}
        for model, listing in admin.site._registry.items():
            if model is Group:  # Only admins make them, so play adds none.
                continue
            name = model._meta.model_name
            address = reverse(f"admin:{model._meta.app_label}_{name}_changelist")
            yield name, address
            for kind, words in searches.items() if listing.search_fields else ():
                yield f"{name}, by {kind}", f"{address}?{urlencode({'q': words})}"
            for query in ADMIN_FILTERS.get(model, ()):
                yield f"{name}, {query}", f"{address}?{query}"
        yield "match, halfway", f"{reverse('admin:game_match_changelist')}?before={middle_match.pk}"

    def _play(self, rooms):
        self._players += (newcomers := self._new_players(rooms))
        parties = [self._party(host) for host in newcomers]
        tables = []
        for number, pair in enumerate(zip(self._new_rooms(parties), parties, strict=True), 1):
            tables += [pair] * MATCHES_IN_A_ROOM
            due = number * MATCHES_IN_A_ROOM // (BUSY_SHARE - 1)
            made = len(tables) - number * MATCHES_IN_A_ROOM
            tables += [(self.busy_room, self._regulars)] * (due - made)
        matches = Match.objects.bulk_create(self._match(*table) for table in tables)
        Result.objects.bulk_create(
            result
            for match, (_room, party) in zip(matches, tables, strict=True)
            for result in self._results(match, party)
        )
        Move.objects.bulk_create(
            Move(match=match, number=0, source="deal", move="deal", events=[], state={})
            for match in matches
        )

    def _party(self, host):
        others = [one for one in self._chance.sample(self._players, SEATS) if one != host]
        joins = [self.busy_player] if host.pk % BUSY_SHARE == 0 else []
        return [host, *joins, *others][:SEATS]

    def _new_players(self, how_many, *, guests=True):
        players = Player.objects.bulk_create(
            Player(
                username=f"player{number}",
                display_name=f"Player {number}",
                is_guest=guests and number % 3 == 0,
                is_active=number % 200 != 0,
            )
            for _one, number in zip(range(how_many), self._numbers, strict=False)
        )
        few = players[::BUSY_SHARE]
        ApiToken.objects.bulk_create(ApiToken(player=one, digest=one.username) for one in few)
        SavedRules.objects.bulk_create(
            SavedRules(owner=one, name="Fridays", game="uno", rules=RULES["uno"]) for one in few
        )
        return players

    def _new_rooms(self, parties):
        rooms = Room.objects.bulk_create(self._room(party[0]) for party in parties)
        sitting = [
            (seat, {"room": room, "player": player, "name": player.display_name})
            for room, party in zip(rooms, parties, strict=True)
            for seat, player in enumerate(party)
        ]
        Member.objects.bulk_create(Member(**who) for _seat, who in sitting)
        Seat.objects.bulk_create(Seat(position=seat, **who) for seat, who in sitting)
        lines = ChatLine.objects.bulk_create(ChatLine(text="gg", **who) for _seat, who in sitting)
        ChatReport.objects.bulk_create(
            ChatReport(room=one.room, line=one, author=one.player, name=one.name, text=one.text)
            for one in lines[:: BUSY_SHARE * SEATS]
        )
        return rooms

    def _room(self, host):
        game = self._chance.choice(list(GAMES))
        is_abandoned = host.pk % ABANDONED_SHARE == 0
        return Room(
            code="".join(CODE_LETTERS[host.pk >> shift & 31] for shift in range(0, 30, 5)),
            game=game,
            rules=RULES[game],
            status=Room.Status.PLAYING if is_abandoned else Room.Status.EXPIRED,
            host=host,
            public=host == self.busy_player or self._chance.random() < 0.6,
            capacity=SEATS + 1,
            changed_at=timezone.now() - timedelta(days=2),
        )

    def _match(self, room, party):
        self._clock += BETWEEN_MATCHES
        return Match(
            room=room,
            game=room.game,
            rules=room.rules,
            players=[one.display_name for one in party],
            public=room.public,
            started_at=self._clock - BETWEEN_MATCHES,
            ended_at=self._clock,
        )

    def _results(self, match, party):
        places = self._chance.sample(range(1, SEATS + 1), SEATS)
        for seat, (player, place) in enumerate(zip(party, places, strict=True)):
            self._totals[player, match.game] += 1
            is_rated = match.public and not player.is_guest
            yield Result(
                match=match,
                game=match.game,
                public=match.public,
                seat=seat,
                player=player,
                name=player.display_name,
                score=500 // place,
                won=place == 1,
                place=place,
                rating=1100 if is_rated else None,
                rating_change=20 * (2 - place) if is_rated else None,
            )

    def _write_standings(self):
        Standing.objects.all().delete()
        Standing.objects.bulk_create(
            Standing(
                player=player,
                game=game,
                matches=matches,
                wins=matches // SEATS,
                completed=matches,
                rated_matches=0 if player.is_guest else matches,
                rating=None if player.is_guest else round(self._chance.gauss(1200, 150)),
            )
            for (player, game), matches in self._totals.items()
        )
        # Half of everyone is above them, to be counted for their rank.
        Standing.objects.filter(player=self.busy_player).update(rating=1200)

    def _open_newest_rooms(self):
        """As many people are playing right now, however long the site has run."""
        Room.objects.filter(status=Room.Status.WAITING).update(status=Room.Status.EXPIRED)
        closed = Room.objects.filter(public=True, status=Room.Status.EXPIRED)
        newest = closed.order_by("-pk").values_list("pk", flat=True)
        live = Room.objects.filter(pk__in=[self.busy_room.pk, *newest[:LIVE_ROOMS]])
        live.update(status=Room.Status.WAITING, changed_at=timezone.now() + timedelta(hours=1))


def _middle(rows):
    return rows[rows.count() // 2]
