"""What the tests share: real servers to run against, and ways to wait for them."""

import os
import shutil
import socket
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def require(program, also_in=()):
    """The path of `program`. Where it is missing the test is skipped, or fails in CI."""
    found = shutil.which(program, path=os.pathsep.join(map(str, [*os.get_exec_path(), *also_in])))
    if found:
        return found
    if os.environ.get("CI"):
        pytest.fail(f"{program} is not installed, and CI skips nothing", pytrace=False)
    pytest.skip(f"{program} is not installed")


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, what="the condition", timeout=60):
    """The first truthy result of `condition`."""
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {timeout} s for {what}")
        time.sleep(0.05)
    return result
