import pytest
from django.test import Client

from lobby.models import Player
from tests.pages.helpers import PASSWORD


@pytest.fixture(autouse=True)
def _fresh_site(db, settings):
    # Each new client would index the static files, which these tests never fetch.
    settings.MIDDLEWARE = [name for name in settings.MIDDLEWARE if "servestatic" not in name]


@pytest.fixture
def guest(client):
    """Mei, whose browser is `client`."""
    mei = Player.objects.create_guest("Mei")
    client.force_login(mei)
    return mei


@pytest.fixture
def account():
    return Player.objects.create_user("ada", password=PASSWORD, display_name="Ada")


@pytest.fixture
def stranger():
    """A second browser, new to the site."""
    return Client()
