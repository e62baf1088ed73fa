"""Tags for the admin's pages."""

from django import template

from game.admin.pages import said
from game.models import ChatReport
from game.services.errors import translate

register = template.Library()
register.filter("worded", translate)
register.filter("said", said)

MOST_COUNTED = 999


@register.simple_tag
def waiting_reports() -> str:
    """How many, or blank for none."""
    waiting = ChatReport.objects.filter(status=ChatReport.Status.WAITING)
    count = waiting[: MOST_COUNTED + 1].count()
    return f"{MOST_COUNTED}+" if count > MOST_COUNTED else str(count or "")
