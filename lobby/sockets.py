"""Who is on the other end of a WebSocket."""

from collections.abc import Awaitable, Callable, Mapping
from importlib import import_module
from typing import Any

from channels.db import database_sync_to_async
from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, parse_cookie
from django.http.request import split_domain_port, validate_host

from .models import ApiToken, Player, digest_of, is_bearer

Identity = tuple[Player | AnonymousUser, str]


class SocketAuth:
    """ASGI middleware that sets `scope["user"]` and `scope["credential"]`.

    The credential names the token or session without giving its secret away.
    """

    def __init__(self, app: Callable[..., Awaitable[None]]) -> None:
        self.app = app

    async def __call__(self, scope: Mapping[str, Any], receive: Any, send: Any) -> None:
        headers = {
            name.decode("latin-1").lower(): value.decode("latin-1")
            for name, value in scope.get("headers", ())
        }
        user, credential = await database_sync_to_async(_identify)(headers)
        await self.app({**scope, "user": user, "credential": credential}, receive, send)


def _identify(headers: Mapping[str, str]) -> Identity:
    authorization = headers.get("authorization", "")
    if is_bearer(authorization):
        if token := ApiToken.objects.from_header(authorization):
            return token.player, f"token:{token.pk}"
    elif _is_own_page(headers.get("origin", "").lower(), headers.get("host", "").lower()):
        key = parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME, "")
        if player := _player_of_session(key):
            return player, f"session:{digest_of(key)[:16]}"
    return AnonymousUser(), ""


def _is_own_page(origin: str, host: str) -> bool:
    """A browser sends cookies from any site's page, so only our own pages may use them."""
    domain, _port = split_domain_port(host)
    if not domain or not validate_host(domain, settings.ALLOWED_HOSTS):
        return False
    own = {f"http://{host}", f"https://{host}"}
    if settings.PUBLIC_URL:
        own.add(settings.PUBLIC_URL.rstrip("/").lower())
    return origin in own


def _player_of_session(key: str) -> Player | None:
    if not key.isprintable():
        return None
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(key)
    user = get_user(request)
    return user if isinstance(user, Player) else None
