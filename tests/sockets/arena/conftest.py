import pytest

from tests.support.arena_players import close_arenas


@pytest.fixture
def tidy(server):
    yield
    close_arenas(server)
