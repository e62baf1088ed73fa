"""Absolute addresses, for links that leave the browser that they were made in."""

from django import template

from ..addresses import public_url, shareable_url

register = template.Library()


@register.simple_tag(takes_context=True)
def absolute(context: template.RequestContext, path: str) -> str:
    """For whoever fetched this page, such as a chat app that draws a preview."""
    return public_url(context["request"], path)


@register.simple_tag(takes_context=True)
def shareable(context: template.RequestContext, path: str) -> str:
    """For someone else's phone."""
    return shareable_url(context["request"], path)
