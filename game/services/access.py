"""Who may see a match: anyone if it is public, else those who were there and whom they tell."""

from collections.abc import Iterable
from typing import Any, Protocol

from django.utils.crypto import constant_time_compare

from game.engines.core import gettext_noop as _
from game.models import Match, Member, Share

from .errors import NotAllowed

STAFF_PERMISSIONS = ("game.view_match", "game.change_match")


class Onlooker(Protocol):
    """A player, or a visitor who is nobody yet and has no `pk`."""

    @property
    def pk(self) -> Any: ...

    def has_perm(self, perm: str) -> bool: ...


def may_see(match: Match, player: Onlooker | None, key: str = "") -> bool:
    """`key` is that of a shared link. Moves and cards stay hidden from all until the match ends."""
    return (
        match.public
        or was_there(match, player)
        or _is_staff_on_duty(match, player)
        or (bool(key) and constant_time_compare(key, key_of(match) or ""))
    )


def was_there(match: Match, player: Onlooker | None) -> bool:
    """Whether they, or another player in their browser, held a seat or watched at any point."""
    if player is None or player.pk is None:
        return False
    members = Member.objects.filter(Member.in_browser_of(player.pk), room_id=match.room_id)
    return (
        any(one.witnessed is None or match.pk in one.witnessed for one in members)
        or match.results.filter(player_id=player.pk).exists()
    )


def note_witnesses(match: Match, members: Iterable[Member]) -> None:
    if match.public:
        return
    for member in members:
        if member.witnessed is not None and match.pk not in member.witnessed:
            member.witnessed.append(match.pk)
            member.save(update_fields=["witnessed"])


def stop_witnessing(member: Member) -> None:
    """Someone from before attendance was noted keeps the matches so far, and gets no later one."""
    if member.witnessed is None:
        member.witnessed = list(member.room.matches.values_list("pk", flat=True))
        member.save(update_fields=["witnessed"])


def pool_witnessed(kept: Member, merged: Member) -> None:
    """For two memberships of one room that turn out to be one person's."""
    if kept.witnessed is None or merged.witnessed is None:
        kept.witnessed = None
    else:
        kept.witnessed = sorted({*kept.witnessed, *merged.witnessed})
    kept.save(update_fields=["witnessed"])


def key_of(match: Match) -> str | None:
    return Share.objects.filter(match=match).values_list("key", flat=True).first()


def share(match: Match, player: Onlooker) -> str:
    """The key of the match's one link, made now if it has none."""
    _require_witness(match, player)
    return Share.objects.get_or_create(match=match)[0].key


def stop_sharing(match: Match, player: Onlooker) -> None:
    """Anyone who was there may take the link back, whoever made it."""
    _require_witness(match, player)
    Share.objects.filter(match=match).delete()


def _require_witness(match: Match, player: Onlooker) -> None:
    if not was_there(match, player):
        raise NotAllowed(_("Only those who were at this match can share it."))


def _is_staff_on_duty(match: Match, player: Onlooker | None) -> bool:
    if player is None or match.ended_at is None or not getattr(player, "is_staff", False):
        return False
    return any(map(player.has_perm, STAFF_PERMISSIONS))
