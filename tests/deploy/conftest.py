import pytest

from tests.deploy.host import new_host


@pytest.fixture
def host(request, tmp_path):
    """A server with nothing installed: Debian, unless the test is given another system."""
    with new_host(tmp_path, getattr(request, "param", "Debian")) as made:
        yield made
