"""The absolute addresses in the API's answers."""

from django.http import HttpRequest
from django.urls import reverse

from ..addresses import public_url


def url_of(request: HttpRequest, route: str, part: str | int) -> str:
    return public_url(request, reverse(route, args=[part]))


def next_page(request: HttpRequest, parameter: str, value: int) -> str:
    """The request's own address, with a new value for the parameter that picks its page."""
    query = request.GET.copy()
    query[parameter] = str(value)
    return public_url(request, f"{request.path}?{query.urlencode()}")
