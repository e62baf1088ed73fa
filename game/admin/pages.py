"""A row's page as something to read, in place of Django's form."""

from typing import Any, ClassVar

from django.contrib.admin.utils import display_for_value, label_for_field, lookup_field
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.text import capfirst

from game.models import ChatLine
from game.runtime.frames import notice_in_words

from .lists import ListAdmin

CHAT_LINES = 50


class PageAdmin(ListAdmin):
    """Its `change_form_template` gets the row's `facts`, and whatever `page` adds."""

    facts: ClassVar[tuple[Any, ...]]
    fields = ("id",)

    def page(self, request: HttpRequest, row: Any) -> dict[str, Any]:
        raise NotImplementedError

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        row = kwargs["obj"]
        facts = [self._fact(row, one) for one in self.facts]
        title = f"{capfirst(self.opts.verbose_name)} {row}"
        context |= {"facts": facts, "title": title, "subtitle": None} | self.page(request, row)
        return super().render_change_form(request, context, *args, **kwargs)

    def _fact(self, row: Any, cell: Any) -> tuple[str, str]:
        field, _cell, value = lookup_field(cell, row, self)
        value = dict(getattr(field, "flatchoices", ())).get(value, value)
        shown = display_for_value(value, "-", boolean=isinstance(value, bool))
        return str(label_for_field(cell, self.model, self)), shown


def said(line: ChatLine) -> str:
    return notice_in_words(line) if line.notice else line.text


def latest_chat(request: HttpRequest, lines: QuerySet[ChatLine]) -> list[ChatLine] | None:
    """Oldest first. None for someone who may not read chat."""
    if not request.user.has_perm("game.view_chatline"):
        return None
    return list(lines.order_by("-pk")[:CHAT_LINES])[::-1]
