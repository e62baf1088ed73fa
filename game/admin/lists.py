"""Lists that cost the same however much is stored: newest first, a page at a time, no total."""

from typing import TYPE_CHECKING, Any, ClassVar

from django.contrib import admin
from django.contrib.admin.views.main import ChangeList
from django.core.paginator import Paginator
from django.db.models import Exists, F, OuterRef, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.engines.catalog import CATALOG

from .search import Search, Source, read_id

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
else:
    ModelAdmin = admin.ModelAdmin

BEFORE = "before"
MOST_SUGGESTIONS = 100


def older_than(request: HttpRequest, key: str) -> dict[str, int]:
    before = read_id(request.GET.get(BEFORE, ""))
    return {} if before is None else {f"{key}__lt": before}


class NewestFirst(ChangeList):
    """A page begins after the last row of the one before, so the thousandth is as quick."""

    model_admin: "ListAdmin"

    def get_queryset(self, request: HttpRequest, exclude_parameters: Any = None) -> QuerySet[Any]:
        # It is no lookup, and another filter or search starts again from the newest.
        self.params.pop(BEFORE, None)
        self.filter_params.pop(BEFORE, None)
        rows: QuerySet[Any] = super().get_queryset(request, exclude_parameters)
        return rows.filter(**older_than(request, self.model_admin.key))

    def get_ordering(self, request: HttpRequest, queryset: QuerySet[Any]) -> list[Any]:
        return list(self.model_admin.get_ordering(request))

    def get_results(self, request: HttpRequest) -> None:
        key, rows = self.model_admin.key, list(self.queryset[: self.list_per_page + 1])
        self.older = None
        if len(rows) > self.list_per_page:
            # Rows that share a key, such as one room's seats, stay on one page.
            cut = getattr(rows.pop(), key)
            rows = [row for row in rows if getattr(row, key) != cut] or rows
            self.older = self.get_query_string({BEFORE: getattr(rows[-1], key)})
        self.newest = self.get_query_string() if BEFORE in request.GET else None
        self.result_list = rows
        self.result_count = self.full_result_count = len(rows)
        self.show_admin_actions = True
        self.show_full_result_count = self.can_show_all = self.multi_page = False


class ListAdmin(ModelAdmin):
    """`key` is what the list runs down, and what each index that it searches ends with."""

    key: ClassVar[str] = "pk"
    ordering: ClassVar[tuple[str, ...]] = ("-pk",)
    prefetched: ClassVar[tuple[str, ...]] = ()
    list_per_page = 50
    sortable_by = ()
    show_facets = admin.ShowFacets.NEVER
    change_list_template = "admin/newest_first.html"
    # Django shows the box only if there are some. `sources` does the searching.
    search_fields = ("id",)
    search_help_text = _("A room's code, or a player's name or username.")

    def sources(self, search: Search) -> list[Source]:
        raise NotImplementedError

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).prefetch_related(*self.prefetched)

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return NewestFirst

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        """A page's worth from each source, since one query with OR would sort all that match."""
        search = Search(search_term, read_id(request.GET.get(BEFORE, "")))
        if not search.term:
            return queryset, False
        found: set[int] = set()
        for rows, via in self.sources(search):
            key, target = via or self.key, via or "pk"
            page = rows.filter(**older_than(request, key))
            if queryset.query.where:
                page = page.filter(Exists(queryset.filter(pk=OuterRef(target))))
            if not page.query.order_by:
                page = page.order_by(f"-{key}")
            targets = page.values_list(target, flat=True)
            found.update((targets.distinct() if via else targets)[: self.list_per_page + 1])
        # They have passed the filters, whose indexes would only mislead the planner now.
        return self.get_queryset(request).filter(pk__in=found).order_by(*self.ordering), False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django allows any field in the address, so `?seed__startswith=` would spell a secret."""
        offered = {
            f"{one}__exact" if isinstance(one, str) else getattr(one, "parameter_name", None)
            for one in self.list_filter
        }
        return lookup in offered and value.isprintable()

    def get_paginator(
        self, request: HttpRequest, queryset: QuerySet[Any], per_page: int, *args: Any, **more: Any
    ) -> "Paginator[Any]":
        """Only a field's suggestions still use it."""
        return Paginator(list(queryset[:MOST_SUGGESTIONS]), per_page)


def few(rows: QuerySet[Any], key: str = "pk") -> Source:
    """Rows to find by their own index and then sort. Postgres would walk the key's instead."""
    return Source(rows.order_by((F(key) + 0).desc()))


class GameFilter(admin.SimpleListFilter):
    """Django's own would read the whole table for its choices."""

    title = _("game")
    parameter_name = "game"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(slug, gettext(game.name)) for slug, game in CATALOG.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        slug = self.value()
        return queryset.filter(game=slug if slug in CATALOG else "") if slug else queryset
