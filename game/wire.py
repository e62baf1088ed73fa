"""The socket's messages. Names and fields here are a promise to other people's programs."""

import json
import math
import re
from datetime import datetime
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, field

from game.engines.core import Value

LONGEST_ID = 64
LARGEST_SEQ = 2**53
Id = Annotated[str, Meta(max_length=LONGEST_ID)]
ReactionName = Literal["thumbs", "laugh", "wow", "cry", "angry", "clap"]


def _snake_case(name: str) -> str:
    return "".join(f"_{one.lower()}" if one.isupper() else one for one in name).lstrip("_")


class Request(Struct, tag=_snake_case, frozen=True):
    """From a client. Each gets exactly one Ack or Error, under its `id`."""

    id: Id


class Move(Request, frozen=True):
    version: int
    move: Annotated[str, Meta(max_length=200)]
    match: Annotated[int, Meta(ge=1, le=2**63 - 1)] | None = None


class AddBot(Request, frozen=True):
    level: str = "normal"


class RemoveBot(Request, frozen=True):
    seat: int


class Chat(Request, frozen=True):
    text: str


class Report(Request, frozen=True):
    line: Annotated[int, Meta(ge=1, le=2**63 - 1)]


class React(Request, frozen=True):
    reaction: ReactionName


class SetAvatar(Request, frozen=True):
    avatar: str


class Start(Request, frozen=True): ...


class StartWithBots(Request, frozen=True): ...


class Next(Request, frozen=True): ...


class Sit(Request, frozen=True):
    seat: int | None = None
    hero: str = field(name="class", default="")


class Respawn(Request, frozen=True): ...


class BotPlay(Request, frozen=True):
    seat: int | None = None


class TakeBack(Request, frozen=True): ...


class Pause(Request, frozen=True): ...


class Resume(Request, frozen=True): ...


class SeatPass(Request, frozen=True):
    seat: int


class MoveSeat(Request, frozen=True):
    seat: int
    to: int


class Remove(Request, frozen=True):
    player: int


class Mute(Request, frozen=True):
    player: int
    muted: bool = True


class HandOver(Request, frozen=True):
    player: int


class Lock(Request, frozen=True):
    locked: bool = True


class OpenBotSeats(Request, frozen=True):
    open: bool = True


class Deal(Request, frozen=True): ...


class EndMatch(Request, frozen=True): ...


class ChangeGame(Request, frozen=True):
    game: str
    rules: dict[str, Value] = {}


class ShowHand(Request, frozen=True):
    seat: int


class HideHand(Request, frozen=True): ...


class Leave(Request, frozen=True): ...


class Sync(Request, frozen=True): ...


class Log(Request, frozen=True): ...


class Ping(Request, frozen=True): ...


class Input(Struct, frozen=True):
    """An arena's keys. It is no request: it has no id, and is never answered."""

    type: Literal["input"]
    x: float
    z: float
    seq: Annotated[int, Meta(ge=0, le=LARGEST_SEQ)] = 0
    attack: bool = False
    skill: bool = False
    block: bool = False


class Ack(Struct, tag="ack", omit_defaults=True):
    id: str
    version: int | None = None
    events: list[dict[str, Any]] | None = None
    token: str | None = None


class Error(Struct, tag="error"):
    id: str | None
    code: str
    message: str


class TryLater(Error, tag="error"):
    retry_after: int


class SeatInfo(Struct):
    name: str
    avatar: str
    bot: bool
    connected: bool
    id: int | None
    level: str | None
    ready: bool
    wins: int
    covered: bool
    resting: bool
    away_until: int | None
    muted: bool
    can_take: bool


class Person(Struct):
    id: int
    name: str
    avatar: str
    muted: bool
    queued: int | None


class You(Person):
    host: bool
    saw_hands: bool


class RuleInfo(Struct):
    key: str
    label: str
    value: str
    help: str
    changed: bool
    applies: bool
    group: str = ""


class BotOffer(Struct):
    at: int
    bots: int


class Room(Struct, tag="room"):
    code: str
    game: str
    status: str
    seat: int | None
    host: int | None
    seats: list[SeatInfo]
    you: You
    watchers: list[Person]
    screens: int
    teams: list[list[int]]
    teaching: bool
    capacity: int
    public: bool
    turn_seconds: int
    locked: bool
    bot_seats_open: bool
    paused_by: str | None
    can_pause: bool
    cannot_start: str | None
    bot_offer: BotOffer | None
    preset: str | None
    rules: dict[str, Value]
    rule_list: list[RuleInfo]
    now: int = 0


class State(Struct, tag="state"):
    match: int
    version: int
    view: dict[str, Any]
    legal: list[str]
    events: list[dict[str, Any]]
    turn: int | None
    deadline: int | None
    frozen: int | None
    stalls_at: int | None
    now: int
    ends_at: int | None = None
    time_left: int | None = None


class Said(Struct, tag="chat"):
    name: str
    avatar: str
    text: str
    at: datetime
    line: int
    seat: int | None
    past: bool
    player: int | None = None


class Notice(Struct, tag="notice"):
    kind: str
    name: str
    text: str
    line: int
    past: bool
    strikes: int | None = None


class Reaction(Struct, tag="reaction"):
    reaction: ReactionName
    name: str
    seat: int | None


class Restarted(Struct, tag="restarted", omit_defaults=True):
    new_rules: bool = False


Answer = Ack | Error
Frame = Answer | Room | State | Said | Notice | Reaction | Restarted


class Unreadable(Exception):
    """A frame that is no request. `id` is the sender's, if it gave one."""

    def __init__(self, frame: str | None, reason: str) -> None:
        super().__init__(reason)
        self.fields = _recover_fields(frame)
        self.id = found if isinstance(found := self.fields.get("id"), str) else None
        self.is_input = self.fields.get("type") == "input"
        self.reason = reason[:200]


_any_request: Any = Move
for _kind in Request.__subclasses__():
    _any_request |= _kind
_decoder = msgspec.json.Decoder(_any_request)
_input_decoder = msgspec.json.Decoder(Input)
_encoder = msgspec.json.Encoder()
_LONE_SURROGATE = re.compile(r"(?i)\\ud[89ab]..(?!\\ud[c-f])|(?<!\\ud[89ab]..)\\ud[c-f]")
_TOKEN = re.compile(r""""(?:[^"\\]|\\.)*+"?|[^][{}"]+|.""", re.DOTALL)


def decode(frame: str | None) -> Request:
    try:
        request: Request = _decoder.decode(frame or "")
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        is_torn = _LONE_SURROGATE.search(frame or "")
        raise Unreadable(frame, "Text has a lone surrogate" if is_torn else str(error)) from error
    return request


def plain_input(frame: bytes) -> Input | None:
    """None for anything but a flawless input."""
    try:
        return _input_decoder.decode(frame)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None


def salvage_input(frame: Unreadable) -> Input | None:
    """None if it is malformed. But a move that is not two finite numbers always means "stop"."""
    fields = frame.fields
    x, z, seq = fields.get("x"), fields.get("z"), fields.get("seq", 0.0)
    keys = [fields.get(key, False) for key in ("attack", "skill", "block")]
    has_seq = isinstance(seq, float) and seq.is_integer() and 0 <= seq <= LARGEST_SEQ
    if not (isinstance(x, float) and isinstance(z, float) and all(map(math.isfinite, (x, z)))):
        x = z = 0.0
    elif not (has_seq and all(isinstance(key, bool) for key in keys)):
        return None
    return Input("input", x, z, int(seq) if has_seq else 0, *(key is True for key in keys))


def encode(frame: Frame) -> bytes:
    try:
        return _encoder.encode(frame)
    except UnicodeEncodeError:
        # An id with a lone surrogate must still go back as it came, and only `json` escapes those.
        return json.dumps(msgspec.to_builtins(frame)).encode()


def _recover_fields(frame: str | None) -> dict[str, Any]:
    try:
        # Every number is read as a float, since Python refuses to read a very long integer.
        sent = json.loads(_top_level(frame or ""), parse_int=float)
    except (ValueError, RecursionError):
        return {}
    return sent if isinstance(sent, dict) else {}


def _top_level(frame: str) -> str:
    """`frame` with its inner lists and objects emptied, since no parser follows any depth."""
    kept, depth = [], 0
    for token in _TOKEN.findall(frame):
        depth -= token in ("]", "}")
        if depth <= 1:
            kept.append(token)
        depth += token in ("[", "{")
    return "".join(kept)
