"""The progress of a run, for a person who is watching it."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress

from .figures import Figures
from .plan import Plan
from .report import counted

REFRESH_SECONDS = 0.5


@asynccontextmanager
async def progress_shown(plan: Plan, figures: Figures) -> AsyncIterator[None]:
    """On stderr, and only if that is a terminal."""
    if not sys.stderr.isatty():
        yield
        return
    columns = "{task.description}", BarColumn(bar_width=16), "{task.fields[detail]}"
    # Drawn from the event loop, since rich's own thread would read figures as they change.
    with Progress(
        *columns, console=Console(stderr=True), transient=True, auto_refresh=False
    ) as bar:
        drawing = asyncio.create_task(_keep_drawing(bar, plan, figures))
        try:
            yield
        finally:
            drawing.cancel()


async def _keep_drawing(bar: Progress, plan: Plan, figures: Figures) -> None:
    task = bar.add_task("", total=1, detail="")
    while True:
        stage, share, detail = _status(plan, figures)
        bar.update(task, description=stage, completed=share, detail=detail, refresh=True)
        await asyncio.sleep(REFRESH_SECONDS)


def _status(plan: Plan, figures: Figures) -> tuple[str, float, str]:
    if not figures.has_started:
        seated = figures.rooms_seated
        return "Seating", seated / plan.rooms, f"{seated} of {counted(plan.rooms, 'room')}"
    parts = [f"{figures.seconds:.0f} s", f"{figures.moves_per_second:,.0f} moves/s"]
    if (p99 := figures.latencies.percentile(99)) is not None:
        parts.append(f"p99 {p99:,.0f} ms")
    parts.append(counted(figures.errors.total(), "error"))
    stage = "Playing" if figures.is_measuring else "Leaving"
    return stage, figures.seconds / plan.seconds, ", ".join(parts)
