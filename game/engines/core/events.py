"""What happened in a move, and who may know it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class Event:
    """Everyone sees `type` and `public`. Only the seats in `audience` see `private` too."""

    type: str
    public: Mapping[str, Any] = field(default_factory=dict)
    private: Mapping[str, Any] = field(default_factory=dict)
    audience: tuple[int, ...] = ()

    def seen_by(self, seat: int | None) -> dict[str, Any]:
        if seat in self.audience:
            return {"type": self.type, **self.public, **self.private}
        return {"type": self.type, **self.public}


def dump_events(events: Iterable[Event]) -> list[Any]:
    return [[event.type, event.public, event.private, event.audience] for event in events]


def load_events(stored: Iterable[Any]) -> list[Event]:
    return [Event(kind, public, private, tuple(seats)) for kind, public, private, seats in stored]
