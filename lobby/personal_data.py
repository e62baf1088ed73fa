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

from game.models import ChatLine, ChatReport, Match, Member, Move, Result, Seat, Standing, Stint

from .models import Photo, Player

FORMAT = 1
PROFILE = (
    *("id", "username", "display_name", "is_guest", "is_staff", "avatar"),
    *("email", "confirmed_email", "date_joined", "last_login"),
)
STANDING = ("game", "matches", "wins", "completed", "rated_matches", "rating", "mu", "sigma")
RESULT = (
    *("seat", "name", "hero", "score", "won", "place", "ending", "finished_by_bot"),
    *("rating", "rating_change"),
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
        "api_tokens": list(player.tokens.values("name", "created_at", "last_used_at")),
        "rule_sets": list(player.rule_sets.values("name", "game", "rules", "key", "created_at")),
        "standings": list(Standing.objects.filter(player=player).values(*STANDING)),
        "rooms": _rooms(player),
        "seats": _seats(player),
        "matches": _matches(player),
        "chat": _chat(player),
        "reports_made": _reports(player),
    }


def _photo(player: Player) -> str | None:
    photo = Photo.objects.filter(player=player).first()
    return f"data:image/webp;base64,{b64encode(photo.image).decode()}" if photo else None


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
    stints = Stint.objects.filter(player=player)
    own_moves = _by_match(moves.values("match", "number", "seat", "move", "made_at"))
    own_results = _by_match(results.values("match", *RESULT))
    own_seats = _by_match(stints.values("match", "seat", "after_move", "rated", "left_at"))
    on_device = Match.objects.filter(room__hot_seat=True, room__host=player).values("pk")
    took_part = Q(pk__in=on_device)
    for rows in (moves, results, stints):
        took_part |= Q(pk__in=rows.values("match"))
    facts = ("id", "game", "rules", "players", "public", "started_at", "ended_at")
    matches = Match.objects.filter(took_part).order_by("pk").values(*facts, code=F("room__code"))
    own = {"seats": own_seats, "results": own_results, "moves": own_moves}
    return [{**one, **{part: rows[one["id"]] for part, rows in own.items()}} for one in matches]


def _chat(player: Player) -> Rows:
    lines = ChatLine.objects.filter(player=player).order_by("pk")
    return [*map(dict, lines.values("name", "text", "notice", "at", code=F("room__code")))]


def _reports(player: Player) -> Rows:
    """Reports about the player stay out, since they would give away who made them."""
    made = ChatReport.objects.filter(reporter=player).order_by("pk")
    return [*map(dict, made.values("name", "text", "reported_at", code=F("room__code")))]


def _by_match(rows: Any) -> dict[int, Rows]:
    grouped: dict[int, Rows] = defaultdict(list)
    for row in rows:
        grouped[row.pop("match")].append(row)
    return grouped
