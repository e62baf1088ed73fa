"""Someone's avatar, drawn or a photo. static/js/site/avatar.js does the same at the table."""

from django import template
from django.urls import reverse
from django.utils.html import format_html

from game.avatars import is_photo

register = template.Library()


@register.simple_tag
def face(avatar: str, more_classes: str = "") -> str:
    photo = ""
    if is_photo(avatar):
        photo = format_html('<img src="{}" alt="">', reverse("photo", args=[avatar]))
    return format_html(
        '<span class="{}" data-avatar="{}" aria-hidden="true">{}</span>',
        f"face {more_classes}".strip(),
        avatar,
        photo,
    )
