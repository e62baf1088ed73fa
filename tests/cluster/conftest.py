import os

import pytest

from tests.sockets.conftest import _close_sockets  # noqa: F401


@pytest.fixture(scope="session", autouse=True)
def _needs_signals():
    if os.name == "nt":
        pytest.skip("Windows can't freeze a process, and runs one worker")
