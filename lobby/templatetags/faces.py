"""Someone's avatar, drawn or a photo. static/js/site/avatar.js does the same at the table."""

from functools import reduce

from django import template
from django.urls import reverse
from django.utils.html import format_html

from game.avatars import BOT_AVATAR, is_photo

HUE_STEP = 45

register = template.Library()


@register.simple_tag
def face(avatar: str, more_classes: str = "", name: str = "") -> str:
    """Bots share a face, so `name` picks its color."""
    photo = ""
    if is_photo(avatar):
        photo = format_html('<img src="{}" alt="">', reverse("photo", args=[avatar]))
    return format_html(
        '<span class="{}" data-avatar="{}"{} aria-hidden="true">{}</span>',
        f"face {more_classes}".strip(),
        avatar,
        format_html(' data-hue="{}"', _hue_of(name)) if avatar == BOT_AVATAR else "",
        photo,
    )


def _hue_of(name: str) -> int:
    """The nearest that history.css has to the table's, since a page may have no inline style."""
    hue = reduce(lambda hue, letter: (hue * 7 + ord(letter) * 137) % 360, name, 0)
    return round(hue / HUE_STEP) * HUE_STEP % 360
