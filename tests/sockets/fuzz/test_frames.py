"""Whatever a socket is sent, it answers once, and nothing breaks."""

import json
from itertools import cycle
from typing import NamedTuple

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed

from game import wire
from game.avatars import AVATARS
from game.consumers.arena import ArenaConsumer
from game.engines.arena import ARENA
from game.engines.catalog import CATALOG, GAMES
from tests.sockets.fuzz import wild
from tests.support.arena_players import close_arenas
from tests.support.client import Guest, join_tv

pytestmark = wild.IGNORE_OTHER_THREADS

ROLES = ("watcher", "seat", "host")
SENDERS = ("tv", *ROLES)
STATUSES = ("waiting", "playing", "arena")
REFUSALS = {"bad_message", "not_allowed", "illegal_move", "stale"}
SHUT_OUT = {4403, 4409, 4410, 4423}
GAME_CHANGED = 4205


def _subclasses(base):
    return [kind for child in base.__subclasses__() for kind in (child, *_subclasses(child))]


KINDS = {kind.__struct_config__.tag: kind for kind in _subclasses(wire.Request)}

# A word with $ stands for something that only the room knows, so that requests get past its guards.
WORDS = ["$legal", *CATALOG, *(level for game in GAMES.values() for level in game.bots)]
WORDS += list(AVATARS)[:2]
ROOM_NUMBERS = st.sampled_from(["$version", *(f"${role}" for role in ROLES)])


def _of_type(kind):
    match kind:
        case msgspec.inspect.UnionType():
            return st.one_of([_of_type(one) for one in kind.types])
        case msgspec.inspect.IntType():
            return wild.numbers | ROOM_NUMBERS
        case msgspec.inspect.StrType():
            return wild.strings | wild.one_of_these(WORDS)
        case msgspec.inspect.LiteralType():
            return wild.one_of_these(kind.values)
        case msgspec.inspect.BoolType():
            return wild.booleans
        case msgspec.inspect.DictType():
            return wild.rules(CATALOG.values())
    return wild.values


class Frame(NamedTuple):
    data: str | bytes
    ids: tuple[str | None, ...]
    """What it may be answered under."""


def requests(tag):
    required, optional = {"type": st.just(json.dumps(tag))}, {}
    for field in msgspec.inspect.type_info(KINDS[tag]).fields:
        members = required if field.required else optional
        members[field.encode_name] = wild.mostly(_of_type(field.type), wild.values)
    required["id"] = wild.mostly(st.uuids().map(lambda id_: f'"{id_}"'), wild.strings)
    return (
        st.fixed_dictionaries(required, optional=optional)
        .map(lambda members: Frame(wild.as_object(members), (json.loads(members["id"]),)))
        .filter(_fits)
    )


def _fits(frame):
    return (
        len(frame.data.encode() if isinstance(frame.data, str) else frame.data) < wild.LARGEST_FRAME
    )


def _as_frame(text):
    try:
        sent = json.loads(text, parse_int=len)
    except (ValueError, RecursionError):
        # Where only an inner part is broken, the server may still find the id.
        return Frame(text, (None, "known"))
    found = sent.get("id") if isinstance(sent, dict) else None
    return Frame(text, (found if isinstance(found, str) else None,))


objects = st.fixed_dictionaries(
    {"id": st.just('"known"')},
    optional={"type": wild.one_of_these(KINDS) | wild.values, "extra": wild.values},
).map(wild.as_object)
junk = st.one_of(
    st.binary(max_size=50).map(lambda data: Frame(data, (None,))),
    objects.map(lambda text: Frame(text.encode(), (None,))),
    st.one_of(st.text(), wild.values, objects, wild.broken(objects)).map(_as_frame),
).filter(_fits)


class Room:
    """A host, a seated person, a watcher and a TV, each dropped once it is shut out."""

    def __init__(self, people, game, status):
        # Short of players, an arena keeps its status.
        rules = {} if game.bots else {"min_players": game.max_seats}
        code = people["host"].create_room(game.slug, teaching=True, rules=rules)
        self.sockets = {
            role: people[role].join(code, "?watch=1" * (role == "watcher")) for role in ROLES[::-1]
        }
        self.sockets["tv"] = join_tv(people["host"].server, code)
        host = self.sockets["host"]
        if game.bots:
            host.do("add_bot", level=next(iter(game.bots)))
        if status == "playing":
            host.do("start")
        self._catch_up()
        self._as_set_up = self._standing()

    @property
    def has_changed(self):
        return self._standing() != self._as_set_up

    def send(self, role, frame):
        if not (socket := self.sockets.get(role)):
            return
        socket.connection.send(self._fill_in(socket, frame.data))
        answer = socket.next_answer()
        assert answer["id"] in frame.ids, answer
        if answer["type"] == "ack":
            self._catch_up()
        else:
            assert answer["code"] in REFUSALS, answer
            assert answer["message"]
            socket.do("ping")  # A second answer would come ahead of this one's.

    def close(self):
        for socket in self.sockets.values():
            socket.close()

    def _catch_up(self):
        for role, socket in list(self.sockets.items()):
            try:
                socket.do("ping")
            except ConnectionClosed:
                assert socket.connection.close_code in {*SHUT_OUT, GAME_CHANGED}
                del self.sockets[role]
            assert not (role == "tv" and (socket.was_shown_hands() or socket.of_type("chat")))

    def _standing(self):
        sockets = self.sockets.values()
        return [(it.room["status"], it.seat, it.room["you"] | {"avatar": ""}) for it in sockets]

    def _fill_in(self, socket, data):
        if isinstance(data, bytes):
            return data
        state = socket.state or {"version": 0, "legal": []}
        known = {role: it.guest.id for role, it in self.sockets.items() if it.guest}
        known |= dict.fromkeys(set(ROLES) - set(known), 0)
        known |= {"version": state["version"], "legal": next(iter(state["legal"]), "")}
        for word, value in known.items():
            data = data.replace(f"${word}", str(value))
        return data


@pytest.fixture(scope="module")
def people(server):
    return {role: Guest(server, role) for role in ROLES}


@pytest.fixture
def room_in(server, people):
    """Call it for a table in that status, or an arena. It serves until a request changes it."""
    rooms, games = {}, cycle(GAMES.values())

    def room_in(status):
        if status in rooms and rooms[status].has_changed:
            rooms.pop(status).close()
        if status not in rooms:
            rooms[status] = Room(people, ARENA if status == "arena" else next(games), status)
        return rooms[status]

    yield room_in
    close_arenas(server)


@pytest.mark.parametrize("tag", KINDS)
def test_a_request_with_wild_fields_is_answered_once_whoever_sends_it(room_in, tag):
    field_count = len(msgspec.structs.fields(KINDS[tag])) - 1
    # An arena refuses the rest unread, as the next test shows.
    statuses = STATUSES if hasattr(ArenaConsumer, f"on_{tag}") else STATUSES[:-1]

    @wild.quickly(1 + 9 * field_count)
    @given(requests(tag))
    def send_from_everyone(frame):
        for status in statuses:
            room = room_in(status)
            for role in SENDERS:
                room.send(role, frame)

    send_from_everyone()


any_request = st.sampled_from(list(KINDS)).flatmap(requests)


@wild.quickly(10)
@given(
    status=st.sampled_from(STATUSES),
    steps=st.lists(
        st.tuples(st.sampled_from([*SENDERS, "host"]), any_request), min_size=20, max_size=20
    ),
)
def test_requests_in_any_order_are_each_answered_once(room_in, status, steps):
    room = room_in(status)
    for role, frame in steps:
        room.send(role, frame)


@wild.quickly(200)
@given(status=st.sampled_from(STATUSES), role=st.sampled_from(SENDERS), frame=junk)
def test_any_frame_is_answered_once(room_in, status, role, frame):
    room_in(status).send(role, frame)


inputs = st.fixed_dictionaries(
    {"type": st.just('"input"')},
    optional={
        "id": wild.strings,
        **dict.fromkeys(("seq", "x", "z"), wild.mostly(wild.numbers, wild.values)),
        **dict.fromkeys(("attack", "skill", "block"), wild.mostly(wild.booleans, wild.values)),
    },
).map(lambda members: Frame(wild.as_object(members), ()))


@wild.quickly(100)
@given(role=st.sampled_from(ROLES), frame=inputs.filter(_fits))
def test_an_input_with_wild_fields_is_never_answered_and_breaks_nothing(room_in, role, frame):
    socket = room_in("arena").sockets[role]
    socket.connection.send(frame.data)
    socket.do("ping")
    assert not socket.of_type("restarted")
