"""What each log line says of the request or socket that it came from."""

from contextvars import ContextVar

Facts = dict[str, object]

_facts: ContextVar[Facts] = ContextVar("facts")


def begin(**facts: object) -> None:
    """For the rest of this task, and the tasks and views that it starts."""
    _facts.set(facts)


def add(**facts: object) -> None:
    """The task that began the context learns of these too."""
    current().update(facts)


def current() -> Facts:
    return _facts.get({})
