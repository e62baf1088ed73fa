"""Which ways to log in this site has."""

from django import template
from django.conf import settings

register = template.Library()


@register.simple_tag
def has_github() -> bool:
    return bool(settings.GITHUB)


@register.simple_tag
def has_mail() -> bool:
    return bool(settings.MAIL)
