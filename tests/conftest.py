import pytest

from tests.support.server import Server


@pytest.fixture(scope="session")
def server(new_storage):
    """One running site for all tests, on the backend that `--backend` chose."""
    with Server(new_storage(), RATE_LIMITS="off") as running:
        yield running


@pytest.fixture
def no_traceback(server):
    """Fails if `server` logs one during this test. Other tests cause some on purpose."""
    logged = len(server.output)
    yield
    assert "Traceback" not in (news := server.output[logged:]), news
