"""All that is stored about one player, as the file that they can download.

Each field is named here, so that a secret added to a model later stays out.
"""

from base64 import b64encode
from collections import defaultdict
from typing import Any

from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.db.models import F, Q
from django.utils import timezone

from game.models import ChatLine, Match, Member, Move, Result, Seat

from .models import Photo, Player

FORMAT = 1
PROFILE = (
    *("id", "username", "display_name", "is_guest", "is_staff", "avatar"),
    *("email", "confirmed_email", "date_joined", "last_login"),
)

Rows = list[dict[str, Any]]


def collect(player: Player) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "site": settings.SITE_NAME,
        "made_at": timezone.now(),
        "profile": {field: getattr(player, field) for field in PROFILE},
        "photo": _photo(player),
        "github": _github(player),
        "api_tokens": list(player.tokens.order_by("pk").values("created_at")),
        "rooms": _rooms(player),
        "seats": _seats(player),
        "matches": _matches(player),
        "chat": _chat(player),
    }


def _photo(player: Player) -> str | None:
    photo = Photo.objects.filter(player=player).first()
    return photo and f"data:image/webp;base64,{b64encode(photo.image).decode()}"


def _github(player: Player) -> Rows:
    identities = SocialAccount.objects.filter(user=player).order_by("pk")
    return list(identities.values("provider", "date_joined", "last_login", profile=F("extra_data")))


def _rooms(player: Player) -> Rows:
    members = Member.objects.filter(player=player).select_related("room").order_by("room")
    return [
        {
            "code": member.room.code,
            "game": member.room.game,
            "status": member.room.status,
            "created_at": member.room.created_at,
            "on_one_device": member.room.hot_seat,
            "host": member.room.host_id == player.pk,
            "name": member.name,
            "avatar": member.avatar,
            "standing": member.standing,
            "muted": member.muted,
        }
        for member in members
    ]


def _seats(player: Player) -> Rows:
    held = Seat.objects.filter(player=player).order_by("room", "position")
    return [*map(dict, held.values("position", "name", "wins", "left", code=F("room__code")))]


def _matches(player: Player) -> Rows:
    """With the player's own moves, and nothing that shows a card: no seed, state or event."""
    moves = Move.objects.filter(player=player).order_by("match", "number")
    results = Result.objects.filter(player=player)
    took_part = Q(pk__in=moves.values("match")) | Q(pk__in=results.values("match"))
    took_part |= Q(pk__in=Seat.objects.filter(player=player).values("room__match"))
    took_part |= Q(room__hot_seat=True, room__host=player)
    own_moves = _by_match(moves.values("match", "number", "seat", "move", "made_at"))
    own_results = _by_match(
        results.values("match", "seat", "name", "hero", "score", "won", "finished_by_bot")
    )
    facts = ("id", "game", "rules", "players", "public", "started_at", "ended_at")
    matches = Match.objects.filter(took_part).order_by("pk").values(*facts, code=F("room__code"))
    return [
        {**match, "results": own_results[match["id"]], "moves": own_moves[match["id"]]}
        for match in matches
    ]


def _chat(player: Player) -> Rows:
    lines = ChatLine.objects.filter(player=player).order_by("pk")
    return [*map(dict, lines.values("name", "text", "notice", "at", code=F("room__code")))]


def _by_match(rows: Any) -> dict[int, Rows]:
    grouped: dict[int, Rows] = defaultdict(list)
    for row in rows:
        grouped[row.pop("match")].append(row)
    return grouped
