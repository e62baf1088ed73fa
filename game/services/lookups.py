"""A filter for the queries that name every room or socket of a process."""

import json
from collections.abc import Iterable
from typing import Any

from django.db.models import F, Lookup


class Among(Lookup):  # type: ignore[type-arg]
    """As `field__in=values`, with the values as one parameter.

    The ORM prepares each value of an `in` by itself, and SQLite keeps a compiled statement for each
    length of the list. With 4,000 sockets that took a fifth of a process's memory.
    """

    prepare_rhs = False

    def __init__(self, field: str, values: Iterable[int] | Iterable[str]) -> None:
        super().__init__(F(field), None)
        self._values = list(values)

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        column, _none = self.process_lhs(compiler, connection)
        if connection.vendor == "sqlite":
            return f"{column} IN (SELECT value FROM json_each(%s))", [json.dumps(self._values)]
        return f"{column} = ANY(%s)", [self._values]

    @property
    def identity(self) -> tuple[Any, ...]:
        return type(self), self.lhs, tuple(self._values)
