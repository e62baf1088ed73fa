"""A room with the people in it, and the one way to change it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from operator import itemgetter
from uuid import UUID

from django.db import transaction
from django.db.models import F
from django.dispatch import Signal
from django.utils import timezone

from game.engines.core import gettext_noop as _
from game.models import ChatLine, Connection, Member, Room, Screen, Seat

from . import match_clock, takeovers
from .access import note_witnesses
from .errors import NoPlace, NotAllowed, OnlyForCards, Removed, RoomGone, SeatMoved, SignedOut
from .names import distinct_name, room_name

room_changed = Signal()
"""Sent after a change is committed, with `room_id` and its new `revision`."""


@dataclass
class Roster:
    room: Room
    seats: list[Seat]
    members: dict[int, Member]
    connections: dict[UUID, Connection]
    screens: dict[UUID, Screen] = field(default_factory=dict)

    @classmethod
    def load(cls, room_id: int) -> "Roster":
        room = Room.objects.select_related("match").filter(pk=room_id).first()
        if room is None:
            raise RoomGone
        return cls(
            room,
            list(Seat.objects.filter(room=room)),
            {member.player_id: member for member in Member.objects.filter(room=room)},
            {one.id: one for one in Connection.objects.filter(room=room)},
            {one.id: one for one in Screen.objects.filter(room=room)},
        )

    def seat_of(self, player_id: int | None) -> Seat | None:
        held = (seat for seat in self.seats if seat.player_id == player_id)
        return None if player_id is None else next(held, None)

    def is_seated(self, player_id: int) -> bool:
        seat = self.seat_of(player_id)
        return seat is not None and not seat.left

    def seat_at(self, position: int) -> Seat:
        if not 0 <= position < len(self.seats):
            raise NotAllowed(_("There is no such seat."))
        return self.seats[position]

    def member(self, player_id: int | None) -> Member:
        if player_id is None or player_id not in self.members:
            raise NotAllowed(_("There is no such person in this room."))
        return self.members[player_id]

    def is_connected(self, person: Seat | Member) -> bool:
        return any(
            one.player_id == person.player_id and not one.only_watches
            for one in self.connections.values()
        )

    def counts(self, socket_id: UUID) -> bool:
        return socket_id in self.connections or socket_id in self.screens

    def present(self) -> list[Seat]:
        """The seats whose people are here. With none, the room stands still."""
        return [seat for seat in self.seats if not seat.left and self.is_connected(seat)]

    @property
    def is_running(self) -> bool:
        """Whether clocks tick and bots move."""
        return self.room.paused_at is None and bool(self.present())

    @property
    def has_bots(self) -> bool:
        return any(seat.is_played_by_bot for seat in self.seats)

    def processes(self) -> set[UUID]:
        """Those that have a socket in the room."""
        sockets: list[Connection | Screen] = [*self.connections.values(), *self.screens.values()]
        return {socket.process for socket in sockets}

    def watchers(self) -> list[Member]:
        here = {one.player_id for one in self.connections.values()}
        watching = {player for player in here if not self.is_seated(player)}
        members = (member for player, member in sorted(self.members.items()) if player in watching)
        return [member for member in members if member.standing == Member.Standing.WELCOME]

    def attendees(self) -> list[Member]:
        """Everyone who holds a seat or is watching."""
        seated = [one for player, one in self.members.items() if self.is_seated(player)]
        return seated + self.watchers()

    def player_ids(self) -> set[int]:
        """Of everyone who is watching or has a seat, even one that a bot plays on for them."""
        seated = {seat.player_id for seat in self.seats if seat.player_id}
        return seated | {member.player_id for member in self.watchers()}

    def queue(self) -> list[Member]:
        """The watchers who are here and want a seat, longest wait first."""
        asked = [(one.queued_at, one) for one in self.watchers() if one.queued_at]
        return [one for _at, one in sorted(asked, key=itemgetter(0)) if self.is_connected(one)]

    def names_in_use(self, but: int | None = None) -> list[str]:
        """The names of everyone seated or watching, but for one player's own."""
        everyone: list[Seat | Member] = [*self.seats, *self.watchers()]
        return [one.name for one in everyone if but is None or one.player_id != but]

    def require_welcome(self, player_id: int) -> None:
        """Raise ShutOut unless this person may be in the room."""
        if self.room.status == Room.Status.EXPIRED:
            raise RoomGone
        if player_id not in self.members:
            raise SignedOut
        if self.members[player_id].standing == Member.Standing.REMOVED:
            raise Removed
        if self.members[player_id].standing == Member.Standing.MOVED:
            raise SeatMoved
        if not (self.room.watchers or self.is_seated(player_id)):
            raise NoPlace

    def require_seat(self, player_id: int) -> Seat:
        seat = self.seat_of(player_id)
        if seat is None or seat.left:
            raise NotAllowed(_("You are watching, so you can't do that."))
        return seat

    def require_voice(self, player_id: int) -> Member:
        member = self.member(player_id)
        if member.muted:
            raise NotAllowed(_("The host has muted you."))
        return member

    def require_host(self, player_id: int) -> None:
        if self.room.host_id != player_id:
            raise NotAllowed(_("Only the host can do that."))

    def require_cards(self) -> None:
        if self.room.is_arena:
            raise OnlyForCards

    def require_between_matches(self) -> None:
        if self.room.status == Room.Status.PLAYING:
            raise NotAllowed(_("That can't be done during a match."))

    def require_match(self) -> None:
        if self.room.status != Room.Status.PLAYING:
            raise NotAllowed(_("No match is being played."))

    def sign_in(self, player_id: int, name: str) -> Member:
        """This person's membership, under a name that tells them from the others."""
        name = room_name(name)
        newcomer = Member(room=self.room, player_id=player_id, witnessed=[])
        member = self.members.setdefault(player_id, newcomer)
        # Someone who is "Mei 2" here stays so, even once the first Mei has gone.
        is_current = re.fullmatch(rf"{re.escape(name)}( \d+)?", member.name)
        known_as = distinct_name(member.name if is_current else name, self.names_in_use(player_id))
        if known_as != member.name:
            member.name = known_as
            member.save()
        return member

    def tell(self, notice: ChatLine.Notice, about: Member) -> None:
        ChatLine.objects.create(
            room=self.room, player_id=about.player_id, name=about.name, notice=notice
        )

    def reseat(self, seats: list[Seat]) -> None:
        """Make these the room's seats, in this order."""
        # Written afresh, since moving rows one by one would trip over the unique positions.
        Seat.objects.filter(room=self.room).delete()
        for position, seat in enumerate(seats):
            seat.room, seat.position = self.room, position
            seat.pk = None
        self.seats = Seat.objects.bulk_create(seats)


class SettledRoster(Roster):
    """One whose seats and sockets won't change, so what every move asks is worked out once."""

    is_running = has_bots = False

    def __init__(self, roster: Roster) -> None:
        super().__init__(**vars(roster))
        self.is_running, self.has_bots = roster.is_running, roster.has_bots
        self._seats = {seat.player_id: seat for seat in reversed(self.seats) if seat.player_id}

    def seat_of(self, player_id: int | None) -> Seat | None:
        return self._seats.get(player_id or 0)


@contextmanager
def changing(room_id: int, *, is_activity: bool = True) -> Iterator[Roster]:
    """Change a room, alone and all or nothing. Edits to `roster.room` are saved at the end.

    A change that is no activity doesn't put off the room's closing.
    """
    with transaction.atomic():
        # Raising the revision first makes any other change to this room wait its turn.
        open_room = Room.objects.filter(pk=room_id).exclude(status=Room.Status.EXPIRED)
        changed_at = timezone.now() if is_activity else F("changed_at")
        if not open_room.update(revision=F("revision") + 1, changed_at=changed_at):
            raise RoomGone
        roster = Roster.load(room_id)
        were_playing = takeovers.people_playing(roster.seats)
        yield roster
        takeovers.note(roster.room, roster.seats, were_playing)
        if roster.room.status == Room.Status.PLAYING and roster.room.match:
            note_witnesses(roster.room.match, roster.attendees())
        match_clock.follow(roster.room, is_running=roster.is_running)
        roster.room.save()
        announce = partial(
            room_changed.send_robust, Room, room_id=room_id, revision=roster.room.revision
        )
        transaction.on_commit(announce)
