"""The site's addresses, as its URL patterns spell them."""

from django.urls import URLResolver, get_resolver


def routes(patterns=None, prefix=""):
    """Each route, with its view."""
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(entry.pattern)
        if isinstance(entry, URLResolver):
            yield from routes(entry.url_patterns, route)
        else:
            yield route, entry.callback
