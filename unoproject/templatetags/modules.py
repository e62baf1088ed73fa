"""Tags for a page's scripts. With an import map, modules import each other by name, unbundled."""

import json
from functools import cache

from django import template
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from unoproject.assets import release
from unoproject.programs import ALIASES, libraries_reached, modules_reached

register = template.Library()

EVERY_PAGE = "lobby/forms.js"
TRANSLATOR = "site/i18n.js"


@register.simple_tag(takes_context=True)
def program(context: template.RequestContext, *entries: str, game: str = "") -> SafeString:
    """Runs these modules, with an import map and translations of only what they can reach."""
    entries = (EVERY_PAGE, *entries)
    modules = tuple(modules_reached(entries, game))
    # Error pages are rendered without a request.
    nonce = getattr(context.get("request"), "csp_nonce", "")
    return format_html(
        '<script type="importmap" nonce="{}">{}</script>{}{}',
        str(nonce),
        import_map(modules),
        _catalog(entries, game) if TRANSLATOR in modules else "",
        format_html_join(
            "", '<script type="module" src="{}"></script>', ([_own(name)] for name in entries)
        ),
    )


@register.simple_tag
def release_meta() -> SafeString:
    tag = '<meta name="release" content="{}" data-current="{}">'
    return format_html(tag, release(), reverse("release"))


def _own(name: str) -> str:
    return static(f"js/{name}")


def _catalog(entries: tuple[str, ...], game: str) -> SafeString:
    query = {"language": get_language(), "release": release(), "entry": entries, "game": game}
    return format_html(
        '<script defer src="{}"></script>', reverse("javascript-catalog", query=query)
    )


@cache
def import_map(modules: tuple[str, ...]) -> SafeString:
    vendored = {name: static(f"vendor/{name}") for name in libraries_reached(modules)}
    imports = {name: _own(name) for name in modules} | vendored
    imports |= {alias: vendored[name] for alias, name in ALIASES.items() if name in vendored}
    # Vendored modules import each other by relative path, which misses the fingerprint. Mapping
    # those addresses too keeps the browser from loading a second copy.
    imports |= {
        f"{url.rpartition('/')[0]}/{name.rpartition('/')[2]}": url for name, url in vendored.items()
    }
    return mark_safe(json.dumps({"imports": imports}).replace("<", "\\u003c"))
