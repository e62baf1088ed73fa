"""What is counted for /metrics. Nothing here names a room or a person."""

from collections.abc import Collection
from itertools import product

from prometheus_client import Counter, Gauge, Histogram, disable_created_metrics

from game.engines.catalog import GAMES

disable_created_metrics()  # type: ignore[no-untyped-call]

SECONDS = (0.001, 0.002, 0.003, 0.005, 0.01, 0.015, 0.02, 0.03, 0.04, 0.05, 0.1, 0.25, 1)


def _held(name: str, meaning: str) -> Gauge:
    """What a dead worker held is no longer counted."""
    return Gauge(name, meaning, multiprocess_mode="livesum")


def _by_kind(name: str, meaning: str, **labels: Collection[str]) -> Counter:
    """Each kind is listed from the start, or its first rise would not show as a rate."""
    counter = Counter(name, meaning, list(labels))
    for kind in product(*labels.values()):
        counter.labels(*kind)
    return counter


LIVE_ROOMS = _held("unoproject_live_rooms", "Rooms in memory, once for each worker that has them.")
SOCKETS = _held("unoproject_sockets", "Sockets in rooms.")
REQUESTS = _by_kind("unoproject_requests", "HTTP answers.", status=("2xx", "3xx", "4xx", "5xx"))
REFUSALS = _by_kind(
    "unoproject_refusals",
    "Errors sent on sockets.",
    code=("bad_message", "illegal_move", "not_allowed", "rate_limited", "stale", "unavailable"),
)

MOVES = _by_kind(
    "unoproject_moves",
    "Card moves and deals that were committed.",
    game=GAMES,
    source=("person", "bot", "timeout", "deal"),
)
MOVE_SECONDS = Histogram(
    "unoproject_move_seconds",
    "From when a person's move reached its table until it was committed and passed on.",
    buckets=(*SECONDS, 2.5, 5),
)
BOT_TAKEOVERS = _by_kind(
    "unoproject_bot_takeovers",
    "Seats that a bot took over from a person during a match.",
    reason=("away", "asked", "left"),
)

ARENAS = _held("unoproject_arenas", "Arenas that are being simulated.")
TICK_SECONDS = Histogram(
    "unoproject_tick_seconds",
    "From when an arena's tick was due until its snapshots were written.",
    buckets=SECONDS,
)
SIMULATION_SECONDS = Counter(
    "unoproject_tick_simulation_seconds", "Time spent simulating ticks and making their snapshots."
)
TICKS_GIVEN_UP = Counter("unoproject_ticks_given_up", "Ticks that were too late to catch up.")
SNAPSHOTS_SKIPPED = Counter(
    "unoproject_snapshots_skipped", "Snapshots that were not sent to a client that was behind."
)
INPUTS = Counter("unoproject_inputs", "Inputs that an arena took.")
INPUTS_DROPPED = Counter("unoproject_inputs_dropped", "Inputs that were malformed or too many.")
