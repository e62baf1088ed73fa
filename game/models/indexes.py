"""The indexes behind the admin's lists, which all show the newest rows first."""

from django.db import models
from django.db.models.functions import Lower


def newest_where(name: str, **condition: object) -> models.Index:
    """For a yes-or-no filter. SQLite uses no ordinary index for a bare `WHERE flag`."""
    return models.Index(fields=["-id"], condition=models.Q(**condition), name=name)


def newest_named(name: str, field: str, newest: str = "id") -> models.Index:
    """For finding a name in any letter case."""
    return models.Index(Lower(field), models.F(newest).desc(), name=name)
