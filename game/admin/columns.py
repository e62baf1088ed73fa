"""The cells that several lists and pages share."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.db.models import Model
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.engines.catalog import CATALOG

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Column = Callable[[Any], Any]


def column(field: str, heading: "StrOrPromise") -> Column:
    """A stored value, under a translated heading."""
    return _cell(field, heading, lambda value: value)


def link(field: str, heading: "StrOrPromise") -> Column:
    """A related row, as a link to its page."""
    return _cell(field, heading, link_to)


def page_of(row: Model, view: str = "change") -> str:
    return reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_{view}", args=[row.pk])


def link_to(row: Model | None) -> str | None:
    if row is None:
        return None
    return format_html('<a href="{}"><bdi>{}</bdi></a>', page_of(row), row)


def game_name(slug: str) -> str:
    return gettext(CATALOG[slug].name) if slug in CATALOG else slug


@admin.display(description=_("game"))
def game(row: Any) -> str:
    return game_name(row.game)


def _cell(field: str, heading: "StrOrPromise", show: Column) -> Column:
    def cell(row: Any) -> Any:
        return show(getattr(row, field))

    # The admin makes the cell's class from the name.
    cell.__name__ = field
    return admin.display(cell, description=heading)


ROOM, MATCH = link("room", _("room")), link("match", _("match"))
PLAYER, NAME = link("player", _("player")), column("name", _("name at the table"))
