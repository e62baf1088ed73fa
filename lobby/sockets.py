"""Who is on the other end of a WebSocket."""

from collections.abc import Awaitable, Callable, Mapping
from importlib import import_module
from typing import Any, NamedTuple
from urllib.parse import parse_qs

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, parse_cookie
from django.http.request import split_domain_port, validate_host

from game.runtime import database
from game.services.errors import SignedOut, Unavailable

from . import companions
from .models import ApiToken, Player, is_bearer
from .revocation import Credential, Watch

Message = dict[str, Any]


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

    def __init__(
        self, receive: Callable[[], Awaitable[Message]], send: Callable[[Message], Awaitable[None]]
    ) -> None:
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


def _identify(scope: Mapping[str, Any]) -> Identity | None:
    """None for a stranger. A wrong token, or another site's page, raises SignedOut."""
    headers = {
        name.decode("latin-1").lower(): value.decode("latin-1")
        for name, value in scope.get("headers", ())
    }
    authorization = headers.get("authorization", "")
    if is_bearer(authorization):
        token = ApiToken.objects.from_header(authorization)
        if token is None:
            raise SignedOut
        player = token.player
        return Identity(player, player, Credential(_as_they_are(player), token=token.pk))
    if "origin" not in headers:
        return None
    if not _is_own_page(headers["origin"].lower(), headers.get("host", "").lower()):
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


def _is_own_page(origin: str, host: str) -> bool:
    """A browser sends cookies from any site's page, so only our own pages may use them."""
    domain, _port = split_domain_port(host)
    if not domain or not validate_host(domain, settings.ALLOWED_HOSTS):
        return False
    own = {f"http://{host}", f"https://{host}"}
    if settings.PUBLIC_URL:
        own.add(settings.PUBLIC_URL.rstrip("/").lower())
    return origin in own
