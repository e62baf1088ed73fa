"""allauth's GitHub provider, at the address in our settings."""

import logging
from typing import Any

from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialApp, SocialLogin
from allauth.socialaccount.providers.base import AuthError
from allauth.socialaccount.providers.github.provider import GitHubProvider
from allauth.socialaccount.providers.github.views import GitHubOAuth2Adapter
from allauth.socialaccount.providers.oauth2.client import OAuth2Error
from django.http import HttpRequest

from game.services.names import fitted_name

from ..models import Player
from . import arrival, site

logger = logging.getLogger(__name__)


class Endpoints(GitHubOAuth2Adapter):  # type: ignore[misc]
    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request)
        self.authorize_url = f"{site.url()}/login/oauth/authorize"
        self.access_token_url = f"{site.url()}/login/oauth/access_token"
        self.profile_url = f"{site.api_url()}/user"

    def get_callback_url(self, request: HttpRequest, app: SocialApp) -> str:
        return site.callback_url(request)

    def get_access_token_data(self, *args: Any, **kwargs: Any) -> dict[str, str]:
        try:
            token = super().get_access_token_data(*args, **kwargs)["access_token"]
        except (KeyError, TypeError) as error:
            raise OAuth2Error("The answer holds no token.") from error
        if not (isinstance(token, str) and token.isascii()):
            raise OAuth2Error("The answer holds no token.")
        return {"access_token": token}


class Provider(GitHubProvider):  # type: ignore[misc]
    oauth2_adapter_class = Endpoints
    pkce_enabled_default = True

    def sociallogin_from_response(self, request: HttpRequest, response: Any) -> Any:
        """Only what we use goes on, so that nothing else is stored."""
        match response:
            case {"id": int(number), "login": str(login)} if 0 < number < 2**63:
                name, avatar = response.get("name"), response.get("avatar_url")
                profile = {
                    "id": number,
                    "login": fitted_name(login, most=100),
                    "name": fitted_name(name if isinstance(name, str) else ""),
                    "avatar_url": avatar if site.is_avatar_url(avatar) else "",
                }
                return super().sociallogin_from_response(request, profile)
        raise OAuth2Error("The answer is not a GitHub profile.")


class SocialAdapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def get_provider(self, request: HttpRequest, provider: str, client_id: str = "") -> Provider:
        app = SocialApp(
            provider=Provider.id,
            provider_id=site.provider_id(),
            client_id=site.app().client_id,
            secret=site.app().secret,
        )
        return Provider(request, app)

    def new_user(self, request: HttpRequest, sociallogin: SocialLogin) -> Player:
        """Only a placeholder: `arrival` decides whose account it is."""
        return Player()

    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        """allauth's own flow would log a guest out first, and so lose their seats."""
        raise ImmediateHttpResponse(arrival.receive(request, sociallogin))

    def on_authentication_error(
        self, request: HttpRequest, provider: Provider, error: str, exception: Any, **more: Any
    ) -> None:
        if exception:
            logger.warning("A GitHub login failed: %s", type(exception).__name__)
        state = more["extra_context"].get("state", {})
        problem = "cancelled" if error == AuthError.CANCELLED else "failed"
        raise ImmediateHttpResponse(arrival.setback(request, problem, state))
