"""A run's figures, in words and as data."""

from collections.abc import Iterator

from .figures import Figures
from .plan import Plan
from .problems import LIFT_THE_LIMITS

BUSY = 0.8
"""Past this share of a core, frames wait for the load test itself."""


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def summary(plan: Plan, figures: Figures) -> dict[str, object]:
    return {
        "game": plan.game.slug,
        "rooms": plan.rooms,
        "players": plan.players,
        "seconds": round(figures.seconds, 3),
        "moves": figures.moves,
        "moves_per_second": round(figures.moves_per_second, 1),
        "p50_ms": figures.latencies.percentile(50),
        "p99_ms": figures.latencies.percentile(99),
        "max_ms": figures.latencies.percentile(100),
        "errors": figures.errors.total(),
        "errors_by_kind": dict(figures.errors.most_common()),
        "reconnects": figures.reconnects,
        "longest_outage_ms": round(figures.longest_outage * 1000),
        "resends": figures.resends,
        "rounds_finished": figures.rounds,
        "matches_finished": figures.matches,
        "lost_moves": figures.lost_moves,
        "arena_restarts": figures.arena_restarts,
        "client_cpu": round(figures.client_cpu, 2),
    }


def in_words(plan: Plan, figures: Figures) -> Iterator[str]:
    rooms, moves = counted(plan.rooms, "room"), "move" if plan.is_cards else "input"
    yield f"{plan.game.name} at {plan.site.url}: {rooms} of {plan.players}, {figures.seconds:.1f} s"
    if figures.moves:
        p50, p99, worst = map(figures.latencies.percentile, (50, 99, 100))
        yield f"{counted(figures.moves, moves)}, {figures.moves_per_second:,.1f} a second"
        yield f"Latency: p50 {p50} ms, p99 {p99} ms, worst {worst} ms"
    matches = counted(figures.matches, "match", "matches")
    yield f"Finished {counted(figures.rounds, 'round')} and {matches}"
    trouble = {"reconnect": figures.reconnects, "lost move": figures.lost_moves}
    trouble["error"] = figures.errors.total()
    yield ", ".join(counted(number, name) for name, number in trouble.items())
    if figures.reconnects:
        yield f"The longest that a player was away was {figures.longest_outage:.1f} s"
    if figures.client_cpu > BUSY:
        yield (
            f"The load test itself took {figures.client_cpu:.0%} of a core, so the server may be "
            "faster than this. Share the rooms among several runs."
        )


def complaint(figures: Figures) -> str | None:
    """Why the run counts as failed, if it does."""
    if not figures.errors:
        return None if figures.moves else "No move was played."
    kinds = ", ".join(f"{number:,} {kind}" for kind, number in figures.errors.most_common())
    advice = f" {LIFT_THE_LIMITS}" if "rate_limited" in figures.errors else ""
    return f"The run had errors: {kinds}.{advice}"
