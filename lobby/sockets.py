"""Who is on the other end of a WebSocket."""

from collections.abc import Awaitable, Callable, Mapping
from importlib import import_module
from typing import Any, NamedTuple
from urllib.parse import parse_qs

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, parse_cookie

from game.runtime import database
from game.services.errors import SignedOut, Unavailable

from . import companions, origins
from .models import ApiToken, Player, is_bearer
from .revocation import Credential, Watch

Message = dict[str, Any]
Send = Callable[[Message], Awaitable[None]]

# A page can set no header on a socket, so it offers this subprotocol, and its token as a second.
PROTOCOL = "game-night"
TOKEN_PROTOCOL = "bearer."


class Unlisted(SignedOut):
    """A page of a site that is not in ARENA_ORIGINS has come by token."""

    close_code = 4412


class Identity(NamedTuple):
    """`owner` is who logged in: the player, or whoever's companion the player is."""

    player: Player
    owner: Player
    credential: Credential


class SocketAuth:
    """ASGI middleware that says who is connecting, and closes the socket once that stops holding.

    `scope["user"]` is the player, and `scope["browser"]` the id of the one who logged in.
    """

    def __init__(self, app: Callable[..., Awaitable[None]]) -> None:
        self.app = app
        self._watch: Watch | None = None

    async def __call__(self, scope: Mapping[str, Any], receive: Any, send: Any) -> None:
        self._watch = self._watch or Watch()
        if PROTOCOL in scope.get("subprotocols", ()):
            scope, send = _as_a_program(scope), _agreeing_to_protocol(send)
        socket = _Revocable(receive, send)
        try:
            identity = await database.call(_identify, scope)
        except (SignedOut, Unavailable) as reason:
            await socket.close(reason.close_code)
            return
        if identity is None:
            await self.app({**scope, "user": AnonymousUser(), "browser": None}, receive, send)
            return
        self._watch.sockets[socket.sign_out] = identity.credential
        known = {"user": identity.player, "browser": identity.owner.pk}
        try:
            await self.app({**scope, **known}, socket.receive, socket.send)
        finally:
            self._watch.sockets.pop(socket.sign_out, None)


class _Revocable:
    """Once closed from outside, nothing more gets in or out, however slow the other end is."""

    def __init__(self, receive: Callable[[], Awaitable[Message]], send: Send) -> None:
        self._receive, self._send = receive, send
        self._is_accepted = self._is_closed = False

    async def receive(self) -> Message:
        message = await self._receive()
        return {"type": "websocket.disconnect", "code": 1000} if self._is_closed else message

    async def send(self, message: Message) -> None:
        if not self._is_closed:
            self._is_accepted = True
            self._is_closed = message["type"] == "websocket.close"
            await self._send(message)

    async def close(self, code: int) -> None:
        # A browser can't tell a refused handshake from a network fault.
        if not self._is_accepted:
            await self.send({"type": "websocket.accept"})
        await self.send({"type": "websocket.close", "code": code})

    async def sign_out(self) -> None:
        await self.close(SignedOut.close_code)


def _as_a_program(scope: Mapping[str, Any]) -> Mapping[str, Any]:
    """The scope with the headers that the page would have sent if it could, and no cookies."""
    offered = [one for one in scope["subprotocols"] if one.startswith(TOKEN_PROTOCOL)]
    token = offered[0].removeprefix(TOKEN_PROTOCOL) if offered else ""
    given = {b"authorization": f"Bearer {token}".encode(), b"cookie": b""}
    if language := parse_qs(scope.get("query_string", b"").decode("latin-1")).get("lang"):
        given[b"accept-language"] = language[-1].encode()
    kept = [(name, value) for name, value in scope["headers"] if name.lower() not in given]
    return {**scope, "headers": [*kept, *given.items()]}


def _agreeing_to_protocol(send: Send) -> Send:
    """A browser hangs up on a server that picks none of the subprotocols that it offered."""

    async def agreeing(message: Message) -> None:
        is_accept = message["type"] == "websocket.accept"
        await send(message | {"subprotocol": PROTOCOL} if is_accept else message)

    return agreeing


def _identify(scope: Mapping[str, Any]) -> Identity | None:
    """None for a stranger. A wrong token, or another site's page, raises SignedOut."""
    headers = {
        name.decode("latin-1").lower(): value.decode("latin-1")
        for name, value in scope.get("headers", ())
    }
    authorization = headers.get("authorization", "")
    origin = headers.get("origin")
    is_foreign = origin is not None and not origins.is_own(origin, headers.get("host", ""))
    if is_bearer(authorization):
        # A program's library may name any origin, and no page can send the header itself.
        is_page = PROTOCOL in scope.get("subprotocols", ())
        if is_page and is_foreign and not origins.is_listed(headers["origin"]):
            raise Unlisted
        token = ApiToken.objects.from_header(authorization)
        if token is None:
            raise SignedOut
        player = token.player
        return Identity(player, player, Credential(_as_they_are(player), token=token.pk))
    if origin is None:
        return None
    if is_foreign:
        raise SignedOut
    key = parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME, "")
    return _identify_session(key, scope) if key.isprintable() else None


def _identify_session(key: str, scope: Mapping[str, Any]) -> Identity | None:
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(key)
    owner = get_user(request)
    if not isinstance(owner, Player):
        return None
    player: Player | None = owner
    query = parse_qs(scope.get("query_string", b"").decode("latin-1"))
    if companions.PARAMETER in query:
        code = scope["path"].rstrip("/").rpartition("/")[2]
        player = companions.find(request.session, code, query[companions.PARAMETER][-1])
    if player is None:
        raise SignedOut
    credential = Credential(_as_they_are(owner, player), session=request.session.session_key)
    return Identity(player, owner, credential)


def _as_they_are(*players: Player) -> frozenset[tuple[int, str]]:
    return frozenset((player.pk, player.password) for player in players)
