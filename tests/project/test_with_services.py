"""`serve` on its own Postgres and Redis: its health as they fail, and its workers."""

import os
import signal
import socket
import subprocess

import httpx
import pytest

from tests.support import require, wait_until
from tests.support.server import Server
from tests.support.services import Postgres, Redis


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="module")
def redis():
    with Redis() as running:
        yield running


@pytest.fixture
def storage(postgres, redis):
    return {"DATABASE_URL": postgres.create_database(), "REDIS_URL": redis.url}


def health(site):
    answer = httpx.get(f"{site.url}/healthz", trust_env=False, timeout=30)
    return answer.status_code, answer.json()["status"]


def test_health_follows_redis_and_the_database_down_and_back_up(storage, postgres, redis):
    with Server(storage) as site:
        assert health(site) == (200, "ok")
        for service, while_down in [(redis, (200, "degraded")), (postgres, (503, "unavailable"))]:
            service.stop()
            try:
                assert health(site) == while_down
            finally:
                service.start()
            wait_until(lambda: health(site) == (200, "ok"), "the site to recover")


def workers_of(site):
    command = [require("pgrep"), "-P", str(site.process.pid), "-f", "spawn_main"]
    return set(map(int, subprocess.run(command, capture_output=True, check=False).stdout.split()))


def is_closed(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) != 0


@pytest.fixture
def two_workers(storage):
    if os.name == "nt":
        pytest.skip("Windows runs one worker")
    with Server(storage, arguments=["--workers", "2"]) as site:
        wait_until(lambda: "is ready" in site.output, "both workers")
        yield site


def test_a_worker_that_dies_is_replaced_and_stopping_ends_them_all(two_workers):
    doomed, survivor = workers_of(two_workers)
    os.kill(doomed, signal.SIGKILL)
    wait_until(lambda: workers_of(two_workers) - {doomed, survivor}, "a new worker")
    assert health(two_workers) == (200, "ok")

    two_workers.stop()
    assert two_workers.process.returncode == 0
    assert is_closed(two_workers.port)


def test_workers_free_the_port_when_their_supervisor_is_killed(two_workers):
    assert not is_closed(two_workers.port)
    two_workers.kill()
    wait_until(lambda: is_closed(two_workers.port), "the workers to stop")
