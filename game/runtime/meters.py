"""What this process counts for /metrics. Nothing here names a room or a person."""

from prometheus_client import Counter, Gauge, Histogram, disable_created_metrics

disable_created_metrics()  # type: ignore[no-untyped-call]

LIVE_ROOMS = Gauge("unoproject_live_rooms", "Rooms that this process holds in memory.")
SOCKETS = Gauge("unoproject_sockets", "Sockets that this process has in rooms.")
ARENAS = Gauge("unoproject_arenas", "Arenas whose simulation this process runs.")
TICK_SECONDS = Histogram(
    "unoproject_tick_seconds",
    "From when an arena's tick was due until its snapshots were written.",
    buckets=(0.001, 0.002, 0.003, 0.005, 0.01, 0.015, 0.02, 0.03, 0.04, 0.05, 0.1, 0.25, 1),
)
SIMULATION_SECONDS = Counter(
    "unoproject_tick_simulation_seconds", "Time spent simulating ticks and making their snapshots."
)
TICKS_GIVEN_UP = Counter("unoproject_ticks_given_up", "Ticks that were too late to catch up.")
SNAPSHOTS_SKIPPED = Counter(
    "unoproject_snapshots_skipped", "Snapshots that were not sent to a client that was behind."
)
INPUTS_DROPPED = Counter("unoproject_inputs_dropped", "Inputs that were malformed or too many.")
