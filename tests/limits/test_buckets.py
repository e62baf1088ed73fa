"""The buckets themselves, in memory and in a real Redis."""

import logging
import signal
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest
import redis as redis_py

from game.limits.asker import network_of
from game.limits.ledger import Ledger
from game.limits.memory import Bucket, MemoryBuckets
from game.limits.shared import RedisBuckets
from tests.support import wait_until
from tests.support.services import Redis

HOUR = 3600
THREE = Bucket("three", burst=3, seconds_per_token=HOUR)
FIVE = Bucket("five", burst=5, seconds_per_token=HOUR)


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


def taken(take, buckets, tries=10):
    return sum(take(buckets) == 0 for _ in range(tries))


def test_a_bucket_gives_its_burst_then_refills_steadily_and_never_overflows():
    clock = Clock()
    memory = MemoryBuckets(clock)
    assert taken(memory.take, [THREE]) == 3
    assert memory.take([THREE]) == HOUR
    clock.now += 2.5 * HOUR
    assert taken(memory.take, [THREE]) == 2
    assert memory.take([THREE]) == HOUR / 2
    clock.now += 100 * HOUR
    assert taken(memory.take, [THREE]) == 3


def test_full_buckets_are_forgotten():
    clock = Clock()
    memory = MemoryBuckets(clock)
    for number in range(100):
        memory.take([Bucket(str(number), 3, 1)])
    clock.now += 60
    memory.take([THREE])
    assert len(memory) == 1


def test_a_crowd_of_new_buckets_neither_fills_memory_nor_frees_an_empty_one():
    memory = MemoryBuckets(Clock(), most=100)
    taken(memory.take, [THREE])
    for number in range(1000):
        memory.take([THREE._replace(key=str(number))])
        assert len(memory) <= 100
    assert memory.take([THREE])


ADDRESSES = {
    "two IPv4 addresses differ": ("192.0.2.1", "192.0.2.2", False),
    "a /64 is one address": ("2001:db8:0:1::1", "2001:DB8:0:1:ffff::2", True),
    "the next /64 is another": ("2001:db8:0:1::1", "2001:db8:0:2::1", False),
    "IPv4 is itself on an IPv6 socket": ("::ffff:192.0.2.1", "192.0.2.1", True),
    "and not its neighbor": ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
    "a zone changes nothing": ("fe80::1%eth0", "fe80::2", True),
    "peers with no address share one": ("", "unix", True),
}


@pytest.mark.parametrize(("one", "other", "same"), ADDRESSES.values(), ids=ADDRESSES)
def test_what_counts_as_one_address(one, other, same):
    assert (network_of(one) == network_of(other)) is same


@pytest.fixture(scope="module")
def redis():
    with Redis() as running:
        yield running


@pytest.fixture
def processes(redis):
    """The ledgers of two processes."""
    prefix = uuid.uuid4().hex
    ledgers = [Ledger(RedisBuckets(redis.url, prefix)) for _ in range(2)]
    yield ledgers
    for ledger in ledgers:
        ledger.close()


@pytest.fixture(params=["in memory", "in Redis"])
def pair(request):
    """One ledger to spend from, and one that must know of it."""
    return [Ledger()] * 2 if request.param == "in memory" else request.getfixturevalue("processes")


def test_a_refusal_charges_no_bucket_and_says_how_long_to_wait(pair):
    one, other = pair
    assert taken(one.take, [THREE, FIVE]) == 3
    assert other.take([THREE, FIVE]) == pytest.approx(HOUR, abs=60)
    assert taken(other.take, [FIVE]) == 2


def test_looking_and_giving_back_cost_nothing(pair):
    one, other = pair
    assert one.take([THREE], tokens=0) == one.take([THREE]) == 0
    one.give_back([THREE])
    assert taken(other.take, [THREE]) == 3
    assert one.take([THREE], tokens=0)


def test_racing_requests_get_exactly_the_burst(pair):
    with ThreadPoolExecutor(8) as threads:
        waits = list(threads.map(lambda ledger: ledger.take([FIVE]), pair * 20))
    assert waits.count(0) == 5


def test_tokens_taken_on_credit_reach_the_other_process(processes):
    one, other = processes
    assert taken(one.take_on_credit, (FIVE,)) == 5
    wait_until(lambda: other.take([FIVE], tokens=0), "the credit to be settled")
    assert other.take_on_credit((FIVE,))


def test_a_process_that_only_uses_credit_learns_what_others_spent(processes):
    one, other = processes
    plenty = Bucket("plenty", 400, HOUR)
    assert taken(one.take, [plenty], tries=400) == 400
    # At twenty tries a second, its own 400 tokens would outlast this wait.
    wait_until(lambda: other.take_on_credit((plenty,)), "a refusal", timeout=15)


def test_redis_keeps_a_bucket_only_until_it_is_full_and_none_of_a_socket(redis, processes):
    key = uuid.uuid4().hex
    processes[0].take([Bucket(key, 3, 100), Bucket(f"socket{key}", 3, 100, is_shared=False)])
    with redis_py.Redis.from_url(redis.url) as client:
        (stored,) = client.keys(f"*{key}")
        assert 0 < client.ttl(stored) <= 100


@pytest.mark.parametrize("fault", ["down", "hung"])
def test_without_redis_memory_takes_over_and_hands_back(redis, processes, fault, caplog):
    one, other = processes
    assert one.take([FIVE]) == 0
    redis.stop() if fault == "down" else redis.process.send_signal(signal.SIGSTOP)
    try:
        assert one.take([FIVE]) == 0
        assert not one.is_shared
        assert taken(one.take, [FIVE]) == 3
    finally:
        redis.start() if fault == "down" else redis.process.send_signal(signal.SIGCONT)
    assert [record.levelno for record in caplog.records] == [logging.WARNING]
    wait_until(lambda: one.is_shared, "Redis to be used again")
    assert taken(one.take, [THREE]) == 3
    assert other.take([THREE])
