"""Moving a seat to another device. The seat changes hands; nobody's identity does."""

import secrets
from datetime import timedelta

from django.utils import timezone

from game.engines.core import gettext_noop as _
from game.models import ChatLine, Member, Seat, SeatPass

from . import avatars, seats, stints, teaching
from .digests import digest_of
from .errors import NotAllowed, Removed
from .people import Person
from .roster import Roster, changing

LIFE = timedelta(minutes=5)


def issue(room_id: int, player_id: int, position: int) -> str:
    """A token for one's own seat or, from the host, for the seat of someone who is away."""
    with changing(room_id) as roster:
        roster.require_cards()
        seat = roster.seat_at(position)
        if seat.belongs_to_bot:
            raise NotAllowed(_("A bot's seat can't be moved."))
        by_host = seat.player_id != player_id
        if by_host:
            roster.require_host(player_id)
            if roster.is_connected(seat):
                raise NotAllowed(_("They are connected, so they can move the seat themselves."))
            if stints.is_rated(roster, seat):
                raise NotAllowed(
                    _("Their seat is rated. They can log in on any device to play on.")
                )
        token = secrets.token_urlsafe(16)
        terms = {
            "digest": digest_of(token),
            "by_host": by_host,
            "expires_at": timezone.now() + LIFE,
        }
        SeatPass.objects.update_or_create(member=roster.member(seat.player_id), defaults=terms)
    return token


def seat_behind(roster: Roster, token: str) -> Seat:
    """The seat that this token would move now."""
    roster.require_cards()
    current = SeatPass.objects.filter(member__room=roster.room, expires_at__gt=timezone.now())
    if found := current.select_related("member").filter(digest=digest_of(token)).first():
        seat = roster.seat_of(found.member.player_id)
        if seat and not seat.left:
            return seat
    raise NotAllowed(_("This code has been used, or is no longer good. Ask for a new one."))


def redeem(room_id: int, token: str, player: Person) -> None:
    with changing(room_id) as roster:
        seat = seat_behind(roster, token)
        if roster.seat_of(player.pk):
            raise NotAllowed(_("This device already has a seat here. Use another one."))
        SeatPass.objects.filter(digest=digest_of(token)).delete()
        old = roster.member(seat.player_id)
        old.standing = Member.Standing.MOVED
        old.save()
        roster.tell(ChatLine.Notice.MOVED, old)

        stints.move_to_device(roster, seat, player.pk)
        seat.player_id = player.pk
        new = roster.sign_in(player.pk, player.get_short_name())
        if new.standing == Member.Standing.REMOVED:
            raise Removed
        teaching.require_unseen_hands(roster, new)
        new.standing, new.queued_at = Member.Standing.WELCOME, None
        new.muted |= old.muted
        new.avatar, new.picked_avatar = old.get_avatar(), False
        new.save()
        avatars.dress(roster, new, player.avatar)
        seat.name, seat.away_since = new.name, timezone.now()
        seat.save()
        if roster.room.host_id == old.player_id:
            roster.room.host_id = player.pk
        if roster.is_connected(seat):
            seats.occupy(roster, seat, new)
        teaching.take_note(roster)
