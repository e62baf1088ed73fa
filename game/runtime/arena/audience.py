"""An arena's sockets on this process, and the snapshots that they are sent."""

import time
from collections.abc import Callable

from game import meters, wire

from .letters import SILENCE_SECONDS, Tick
from .viewer import ArenaViewer


class Audience:
    """`on_tick` gets the tick before and the new one, once that has been shown."""

    def __init__(self, on_tick: Callable[[Tick | None, Tick], None]) -> None:
        self.viewers: list[ArenaViewer] = []
        self.latest: Tick | None = None
        self._on_tick = on_tick
        self._shown_at = 0.0
        self._told: set[int] = set()

    @property
    def is_live(self) -> bool:
        """Whether ticks are coming."""
        return self.latest is not None and time.monotonic() - self._shown_at < SILENCE_SECONDS

    def present(self) -> frozenset[int]:
        connections = (viewer.connection for viewer in self.viewers)
        return frozenset(one.player_id for one in connections if not one.only_watches)

    def show(self, tick: Tick) -> None:
        """At most two frames are encoded, however many sockets there are."""
        last = self.latest
        if last and (tick.run, tick.number) <= (last.run, last.number):
            return
        self.latest, self._shown_at = tick, time.monotonic()
        if last and last.run != tick.run:
            self._start_afresh(last, tick)
        change = tick.snapshot.after(last.snapshot) if last and tick.follows(last) else b""
        whole = b""
        for viewer in self.viewers:
            if change and viewer.is_in_step:
                frame = change
            else:
                frame = whole = whole or tick.snapshot.whole()
                if viewer.player_id in tick.uprooted and viewer.player_id not in self._told:
                    self._tell(viewer, wire.Restarted())
            viewer.is_in_step = viewer.line.offer(frame)
            if not viewer.is_in_step:
                meters.SNAPSHOTS_SKIPPED.inc()
        self._on_tick(last, tick)

    def _start_afresh(self, last: Tick, tick: Tick) -> None:
        self._told.clear()
        has_new_rules = tick.run.term == last.run.term and not tick.uprooted
        for viewer in self.viewers:
            self._tell(viewer, wire.Restarted(new_rules=has_new_rules))

    def _tell(self, viewer: ArenaViewer, news: wire.Restarted) -> None:
        self._told.add(viewer.player_id)
        viewer.send(news)
