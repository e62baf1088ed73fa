"""The site's name and its games' pictures, also for pages rendered without a request."""

from functools import cache

from django import template
from django.conf import settings
from django.contrib.staticfiles import finders
from django.templatetags.static import static

register = template.Library()


@register.simple_tag
def site_name() -> str:
    return str(settings.SITE_NAME)


@register.simple_tag
def game_art(slug: str) -> str:
    """The address of a game's picture. A game without one shows the backs of some cards."""
    return static(_art_file(slug))


@cache
def _art_file(slug: str) -> str:
    own = f"img/games/{slug}.svg"
    return own if finders.find(own) else "img/card-backs.svg"
