"""Talk at the table, reports of it, and what an admin does about them."""

from contextlib import suppress

from django.db import transaction
from django.utils import timezone

from game.engines.core import gettext_noop as _
from game.models import ChatLine, ChatReport, Member

from .errors import NotAllowed, RoomGone
from .names import clean_chat
from .roster import changing
from .snapshots import CHAT_HISTORY


def say(room_id: int, player_id: int, text: str) -> None:
    line = clean_chat(text)
    # As a change to the room, lines commit in the order of their ids, so a reader skips none.
    with changing(room_id) as roster:
        member = roster.require_voice(player_id)
        ChatLine.objects.create(room=roster.room, player_id=player_id, name=member.name, text=line)


def report(room_id: int, player_id: int, line_id: int) -> None:
    """Put someone else's line before the admins. Someone who is muted may still do so."""
    with changing(room_id, is_activity=False) as roster:
        roster.require_welcome(player_id)
        line = roster.room.chat.filter(pk=line_id, notice="").first()
        if line is None or not _could_see(roster.member(player_id), line):
            raise NotAllowed(_("That message is no longer in the chat."))
        if line.player_id == player_id:
            raise NotAllowed(_("You can't report your own message."))
        if line.reports.filter(reporter=player_id).exists():
            raise NotAllowed(_("You have already reported that message."))
        line.reports.create(
            room=roster.room,
            author_id=line.player_id,
            name=line.name,
            text=line.text,
            said_at=line.at,
            reporter_id=player_id,
        )


def dismiss(report: ChatReport, admin_id: int) -> None:
    if report.status != ChatReport.Status.WAITING:
        raise NotAllowed(_("That report has been handled already."))
    settle(report, ChatReport.Status.DISMISSED, admin_id)


def settle(report: ChatReport, status: ChatReport.Status, admin_id: int) -> None:
    """One decision answers this report, and all that still wait about the same line."""
    waiting = ChatReport.objects.filter(line=report.line_id, status=ChatReport.Status.WAITING)
    alike = list(waiting.values_list("pk", flat=True)) if report.line_id else []
    ChatReport.objects.filter(pk__in=[report.pk, *alike]).update(
        status=status, handled_by=admin_id, handled_at=timezone.now()
    )


def strike(line: ChatLine, admin_id: int) -> None:
    """Delete a line. A notice in its room takes it off the pages that are open."""
    with transaction.atomic():
        with suppress(RoomGone), changing(line.room_id, is_activity=False) as roster:
            if roster.room.chat.filter(pk=line.pk).exists():
                roster.room.chat.create(notice=ChatLine.Notice.STRUCK, strikes=line.pk)
        line.reports.exclude(status=ChatReport.Status.BANNED).update(
            status=ChatReport.Status.REMOVED, handled_by=admin_id, handled_at=timezone.now()
        )
        ChatLine.objects.filter(pk=line.pk).delete()


def _could_see(member: Member, line: ChatLine) -> bool:
    """A newcomer is sent only the last few lines."""
    since = ChatLine.objects.filter(room=line.room_id, pk__gt=line.pk, at__lt=member.joined_at)
    return since[:CHAT_HISTORY].count() < CHAT_HISTORY
