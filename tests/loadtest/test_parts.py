"""The load test's arithmetic and readers."""

from random import Random

import pytest

from game.engines.arena import ARENA, Input, Join, Simulation
from game.engines.arena.snapshots import Snapshot
from game.engines.core import complete_rules
from tests.support import arena
from unoproject.loadtest.figures import Figures, Latencies
from unoproject.loadtest.ledger import BEFORE_ANY, Ledger, Moment
from unoproject.loadtest.patience import Patience
from unoproject.loadtest.problems import Problem
from unoproject.loadtest.report import complaint
from unoproject.loadtest.site import Site
from unoproject.loadtest.snapshots import Reader

ADDRESSES = {
    "http://localhost:8000/": ("ws://localhost:8000", True),
    "HTTP://127.0.0.2": ("ws://127.0.0.2", True),
    "http://[::1]:8000": ("ws://[::1]:8000", True),
    "https://games.example": ("wss://games.example", False),
    "https://localhost.example:8443": ("wss://localhost.example:8443", False),
}


@pytest.mark.parametrize("url", ADDRESSES)
def test_an_address_gives_its_socket_and_whether_to_skip_proxies(url):
    site, (socket, is_local) = Site.parse(url), ADDRESSES[url]
    assert (site.socket_url("K7QM2X"), site.is_local) == (f"{socket}/ws/v1/rooms/K7QM2X", is_local)


@pytest.mark.parametrize(
    "url",
    ["", "localhost:8000", "ftp://localhost", "http://", "http://[", "http://a:b", "http://a b"],
)
def test_what_is_no_address_is_refused_with_an_example(url):
    with pytest.raises(Problem, match="such as http://localhost:8000"):
        Site.parse(url)


def test_a_link_to_a_room_is_refused_with_the_address_to_give():
    with pytest.raises(Problem, match=r"http://localhost:8000$"):
        Site.parse("http://localhost:8000/r/K7QM2X")


def test_a_percentile_is_a_latency_that_was_seen():
    latencies = Latencies()
    assert latencies.percentile(50) is None
    for ms in range(200, 0, -1):
        latencies.add(ms / 1000)
    assert [latencies.percentile(percent) for percent in (50, 99, 100)] == [100, 198, 200]


def test_only_moves_within_the_measured_seconds_count():
    figures = Figures()
    for step in (figures.start, figures.stop, figures.stop):
        figures.count_move(0.01)
        step()
    assert figures.moves == 1


def test_a_run_fails_with_no_moves_or_any_error():
    assert complaint(Figures()) == "No move was played."
    figures = Figures(moves=1)
    assert complaint(figures) is None
    figures.count_error("rate_limited")
    assert "RATE_LIMITS=off" in complaint(figures)


LOSSES = {
    "nothing if the server is level": (Moment(2, 2), 0),
    "nothing if it is ahead": (Moment(3, 0), 0),
    "the moves past its version": (Moment(2, 0), 2),
    "a whole rematch, and no deal": (Moment(1, 1), 4),
    "everything if it has no match": (BEFORE_ANY, 5),
}


@pytest.mark.parametrize(("latest", "lost"), LOSSES.values(), ids=LOSSES)
def test_a_server_has_lost(latest, lost):
    ledger = Ledger()
    for made in [(1, 1), (1, 2), (1, 4), (2, 1), (2, 2)]:
        ledger.note(Moment(*made))
    assert [ledger.strike_after(latest), ledger.strike_after(latest)] == [lost, 0]


def test_short_waits_add_up_but_those_that_overlap_count_once(monkeypatch):
    patience, now = Patience(), 0
    monkeypatch.setattr("time.monotonic", lambda: now)
    for now in range(0, 30, 2):  # noqa: B007
        for _room in range(4):
            patience.spend(2, "new players")
    now = 30
    with pytest.raises(Problem, match="RATE_LIMITS=off"):
        patience.spend(2, "new players")


def test_snapshots_read_as_they_do_in_a_full_reader():
    simulation, chance = Simulation(complete_rules(ARENA.options, {}), 1), Random(1)
    ours, full, previous = Reader(3), arena.Reader(), None
    for tick in range(200):
        joins = [Join(tick, "Ada", "mage")] if tick < 12 else []
        inputs = [Input(one, tick, chance.uniform(-1, 1), 1, True) for one in range(12)]
        snapshot = Snapshot.of(simulation, simulation.tick([*joins, *inputs]))
        frame, previous = snapshot.after(previous), snapshot
        view = full.read(frame).view
        own = [one for one in view["players"] if one["id"] == 3]
        expected = [(view["phase"], one["x"], one["z"], one["seq"], one["hp"]) for one in own]
        assert ours.read(frame) == next(iter(expected), None)
