"""Fills and reads every model, so that one added later is covered. It runs in `shell`."""

import json
from datetime import UTC, datetime, timedelta
from uuid import UUID

from django.apps import apps
from django.db import connection, transaction

from game.models import Connection, Lease, Process, Screen

PASSING = (Connection, Lease, Process, Screen)
DELETED_ID = 1000
AWKWARD_TEXT = "é\t\\N\n%s🃏'"
VALUES = {
    "BinaryField": bytes(range(256)),
    "DateTimeField": datetime(2026, 3, 29, 1, 2, 3, 456789, UTC),
    "DurationField": timedelta(days=40, seconds=1, microseconds=1),
    "FloatField": 0.1 + 0.2,
    "JSONField": {"z": [None, True, 2**70, 1e-7], "a": AWKWARD_TEXT},
    "BigIntegerField": 2**63 - 1,
    "IntegerField": -7,
    "PositiveIntegerField": 2**31 - 1,
    "PositiveSmallIntegerField": 7,
    "UUIDField": UUID(int=2**127 + 1),
}


def models():
    return [one for one in apps.get_models(include_auto_created=True) if one not in PASSING]


@transaction.atomic
def fill():
    """A plain row and an awkward one in each table, and an id that was given out and freed."""
    for model in models():
        if not model._base_manager.exists():
            for number in (1, 2):
                values = {one.attname: _value(one, number) for one in model._meta.concrete_fields}
                model._base_manager.bulk_create([model(**values)])
    connection.cursor().execute("UPDATE sqlite_sequence SET seq = %s", [DELETED_ID])


def show():
    print(json.dumps({model._meta.label: _rows(model) for model in models()}))  # noqa: T201


def _value(field, number):
    kind = field.get_internal_type()
    if number == 1 and field.null:
        return None
    if field.is_relation or kind.endswith("AutoField"):
        return number
    if kind == "BooleanField":
        return bool(field.get_default()) == (number == 1)
    if kind in ("CharField", "TextField"):
        return "" if number == 1 else AWKWARD_TEXT[: field.max_length]
    return VALUES[kind]


def _rows(model):
    rows = model._base_manager.order_by("pk").values()
    return json.loads(json.dumps(list(rows), default=_spelled))


def _spelled(value):
    return bytes(value).hex() if isinstance(value, bytes | memoryview) else str(value)
