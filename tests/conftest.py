import pytest

from tests.support.server import Server


@pytest.fixture(scope="session")
def server(new_storage):
    """One running site for all tests, on the backend that `--backend` chose."""
    with Server(new_storage(), RATE_LIMITS="off") as running:
        yield running
