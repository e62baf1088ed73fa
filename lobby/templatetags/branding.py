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
    return static(_own_or_usual("img/games/{}.svg", slug, "img/card-backs.svg"))


@register.simple_tag
def preview_picture(slug: str) -> str:
    """As `game_art`, in the size and format that chat apps take."""
    return static(_own_or_usual("img/previews/{}.jpg", slug, "img/previews/card-backs.jpg"))


@cache
def _own_or_usual(pattern: str, slug: str, usual: str) -> str:
    own = pattern.format(slug)
    return own if finders.find(own) else usual
