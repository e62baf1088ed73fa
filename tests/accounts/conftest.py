import pytest

from game.limits.ledger import open_ledger
from lobby.account_urls import optional_routes
from tests.pages.conftest import _fresh_site, account, guest, stranger  # noqa: F401
from tests.services.conftest import new_party, party  # noqa: F401
from tests.support.github import CLIENT_ID, CLIENT_SECRET, GitHub
from unoproject import urls
from unoproject.logins import GitHubApp, MailServer


def reroute(settings):
    """The routes are chosen at the start, so a change of settings has to choose them again."""
    settings.ROOT_URLCONF = type("Urls", (), {"urlpatterns": urls.urlpatterns + optional_routes()})


@pytest.fixture
def github(settings, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with GitHub() as stand_in:
        settings.GITHUB = GitHubApp(CLIENT_ID, CLIENT_SECRET, stand_in.url)
        reroute(settings)
        yield stand_in


@pytest.fixture
def outbox(settings, mailoutbox):
    settings.PUBLIC_URL = "https://games.example.com"
    settings.MAIL = MailServer("Game Night <games@example.com>", {})
    reroute(settings)
    return mailoutbox


@pytest.fixture
def limits(settings):
    settings.RATE_LIMITS, settings.REDIS_URL = True, ""
    open_ledger.cache_clear()
