"""The figures as Markdown, and how they stand against the targets."""

from collections.abc import Iterable, Iterator

from .arenas import Arenas
from .cards import TABLES, Standing
from .contenders import CONTENDERS
from .crowd import OPEN_PAGES, Crowd
from .stints import Stint

STINT_COLUMNS = ("CPU a move, ms", "Moves a second", "p50, ms", "p99, ms")
TARGETS = {
    "embedded": ("boardgame", 1),
    "embedded-uvicorn": ("boardgame", 0.6),
    "postgres": ("boardgame-postgres", 0.2),
    "postgres-uvicorn": ("boardgame-postgres", 0.2),
    "two-workers": ("boardgame-postgres", 0.2),
}


def on_cards(standings: dict[str, Standing]) -> Iterator[str]:
    named = {CONTENDERS[key].label: one for key, one in standings.items()}
    yield _table(
        ["Flat out", *STINT_COLUMNS, "CPU, least to most", "Bytes a view", "kB a socket"],
        (
            [
                name,
                *_cells(it.busy),
                _spread(it),
                f"{it.busy.view_bytes:.0f}",
                f"{it.socket_kb:.0f}",
            ]
            for name, it in named.items()
        ),
    )
    yield _table(
        ["At 50 moves a second", *STINT_COLUMNS],
        ([name, *_cells(one.calm)] for name, one in named.items()),
    )
    yield _table(
        ["CPU a move, flat out", "As a share of", "Measured", "Target", ""],
        (
            [CONTENDERS[key].label, CONTENDERS[peer].label, *_verdict(standings, key, peer, most)]
            for key, (peer, most) in TARGETS.items()
            if key in standings and peer in standings
        ),
    )


def on_crowd(key: str, crowd: Crowd) -> Iterator[str]:
    many = f"{crowd.tables:,} tables"
    yield _table(
        [CONTENDERS[key].label, *STINT_COLUMNS],
        [
            [f"{TABLES} tables", *_cells(crowd.few)],
            [many, *_cells(crowd.many)],
            [f"{many} and {OPEN_PAGES} open lobby pages", *_cells(crowd.with_lobby)],
        ],
    )
    yield (
        f"A socket takes {crowd.socket_kb:.0f} kB, and {crowd.join_ms:.0f} ms of CPU to join. "
        f"A move costs {crowd.many.cpu_ms / crowd.few.cpu_ms:.2f} of what it did at {TABLES} "
        "tables. A poll of the room list takes {:.0f} ms (p99 {:.0f}), ".format(*crowd.poll_ms)
        + "and the home page {:.0f} ms (p99 {:.0f}).".format(*crowd.home_ms)
    )


def on_arenas(arenas: Arenas) -> Iterator[str]:
    rows = [
        [CONTENDERS[key].label, it, f"{it.simulation_ms:.2f}", f"≤ {it.p99_ms:g}"]
        for key, it in arenas.ours.items()
    ]
    rows.append(["Colyseus, simulating nothing", arenas.colyseus, "", ""])
    columns = ["Inputs a second", "Snapshots a second", "CPU a tick, ms"]
    yield _table(
        ["Full arenas", *columns, "Of that the simulation, ms", "Tick p99, ms"],
        (
            [name, f"{it.inputs:,.0f}", f"{it.snapshots:.1f}", f"{it.cpu_ms:.2f}", *rest]
            for name, it, *rest in rows
        ),
    )


def _cells(it: Stint) -> list[str]:
    return [f"{it.cpu_ms:.2f}", f"{it.moves_a_second:,.0f}", f"{it.p50_ms:.1f}", f"{it.p99_ms:.1f}"]


def _spread(standing: Standing) -> str:
    costs = [turn.cpu_ms for turn in standing.turns]
    return f"{min(costs):.2f} to {max(costs):.2f}"


def _verdict(standings: dict[str, Standing], key: str, peer: str, most: float) -> list[str]:
    share = standings[key].busy.cpu_ms / standings[peer].busy.cpu_ms
    return [f"{share:.2f}", f"≤ {most:g}", "met" if share <= most else "missed"]


def _table(columns: list[str], rows: Iterable[list[str]]) -> str:
    lines = [columns, ["---", *["--:"] * (len(columns) - 1)], *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
