"""Tags for a page's scripts. With `import_map`, modules import each other by name, unbundled."""

import json
from functools import cache
from pathlib import Path

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from unoproject.assets import release

register = template.Library()

# A module's name is its path below one of these static folders.
MODULE_FOLDERS = ("js", "vendor")
ALIASES = {"lit-html": "lit-html/lit-html.js"}


@register.simple_tag(takes_context=True)
def import_map(context: template.RequestContext) -> SafeString:
    # Error pages are rendered without a request.
    nonce = getattr(context.get("request"), "csp_nonce", "")
    return format_html('<script type="importmap" nonce="{}">{}</script>', str(nonce), _map_json())


@register.simple_tag
def script_catalog() -> SafeString:
    address = reverse(
        "javascript-catalog", query={"language": get_language(), "release": release()}
    )
    return format_html('<script defer src="{}"></script>', address)


@register.simple_tag
def release_meta() -> SafeString:
    tag = '<meta name="release" content="{}" data-current="{}">'
    return format_html(tag, release(), reverse("release"))


@cache
def _map_json() -> SafeString:
    imports = {}
    for root in map(Path, settings.STATICFILES_DIRS):
        for folder in MODULE_FOLDERS:
            for file in sorted((root / folder).rglob("*.js")):
                name = file.relative_to(root / folder).as_posix()
                imports[name] = static(f"{folder}/{name}")
    imports |= {alias: imports[name] for alias, name in ALIASES.items() if name in imports}
    # Vendored modules import each other by relative path, which misses the fingerprint. Mapping
    # those addresses too keeps the browser from loading a second copy.
    plain = {f"{settings.STATIC_URL}vendor/{name}": url for name, url in imports.items()}
    imports |= {address: url for address, url in plain.items() if "/vendor/" in url}
    return mark_safe(json.dumps({"imports": imports}).replace("<", "\\u003c"))
