"""Where GitHub is: at github.com, or on a GitHub Enterprise server."""

from typing import Any

from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse

from ..addresses import public_url
from ..models import Player

PUBLIC = "https://github.com"


def app() -> Any:
    """The OAuth app's `client_id`, `secret` and `url`, or None if GitHub login is off."""
    return settings.GITHUB


def url() -> str:
    return str(app().url)


def api_url() -> str:
    return "https://api.github.com" if url() == PUBLIC else f"{url()}/api/v3"


def callback_url(request: HttpRequest) -> str:
    return public_url(request, reverse("github_callback"))


def provider_id() -> str:
    """Each server numbers its own users, so one's user 7 must not get into another's account."""
    return "github" if url() == PUBLIC else url()


def identities_of(player: Player) -> "QuerySet[SocialAccount]":
    return SocialAccount.objects.filter(user=player, provider=provider_id())  # type: ignore[no-any-return]


def is_avatar_url(address: object) -> bool:
    """It compares text, since two parsers can find different hosts in one crafted address."""
    if url() == PUBLIC:
        hosts: tuple[str, ...] = ("https://avatars.githubusercontent.com/",)
    else:
        hosts = (f"{url()}/", f"{url().replace('://', '://avatars.')}/")
    return isinstance(address, str) and address.isprintable() and address.startswith(hosts)
