import pytest

from tests.limits.network import Network
from tests.support.server import Server


@pytest.fixture(scope="session")
def limited_server(new_storage):
    """A site with its limits on, to which tests speak as its proxy."""
    with Server(new_storage(), TRUSTED_PROXIES="127.0.0.1") as running:
        yield running


@pytest.fixture
def network(limited_server):
    """An address that no other test has spent tokens from."""
    with Network(limited_server) as fresh:
        yield fresh
