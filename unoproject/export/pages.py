"""Builds the static client in memory: a page and a catalog for each language, and their assets."""

import base64
import hashlib
from importlib.metadata import distribution
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils import translation

from game.engines.arena import ARENA, CONSTANTS
from unoproject.programs import modules_reached
from unoproject.releases import render_catalog
from unoproject.templatetags.modules import EVERY_PAGE, import_map

from . import assets

ENTRIES = [EVERY_PAGE, "arena/main.js"]
# What only the server's own pages have.
NOT_HERE = "code socket invite invitation qr settings home howToPlay identify playNow player"
POLICY = (
    "default-src 'self'; script-src 'self' 'sha256-{import_map}'; img-src 'self' data:; "
    # The player may type any server.
    "connect-src http: https: ws: wss:; object-src 'none'; base-uri 'none'; form-action 'self'"
)


def build() -> dict[str, bytes]:
    """Every file but env.js, by its path in the export."""
    licence = distribution("unoproject").read_text("licenses/LICENSE") or ""
    # Without the second, GitHub Pages runs the folder through Jekyll.
    files = {"LICENSE.txt": licence.encode(), ".nojekyll": b""}
    named = set()
    for language, _name in settings.LANGUAGES:
        catalog = f"{assets.folder()}/{language}.js"
        with translation.override(language):
            page = _page(catalog)
            files |= {_file_of(language): page.encode(), catalog: _catalog()}
        named |= set(assets.named_in(page)) - {f"{language}.js"}
    return files | assets.gather(named)


def _file_of(language: str) -> str:
    return "index.html" if language == settings.LANGUAGE_CODE else f"{language}.html"


def _page(catalog: str) -> str:
    imports = import_map(tuple(modules_reached(ENTRIES, "")))
    digest = base64.b64encode(hashlib.sha256(imports.encode()).digest()).decode()
    context = {
        "page": _facts(),
        "policy": POLICY.format(import_map=digest),
        "import_map": imports,
        "catalog": catalog,
        "entries": ENTRIES,
        "translations": [(code, _file_of(code)) for code, _name in settings.LANGUAGES],
    }
    return render_to_string("arena/export.html", context)


def _facts() -> dict[str, Any]:
    return dict.fromkeys(NOT_HERE.split()) | {
        "exported": True,
        "game": ARENA.slug,
        "gameName": translation.gettext(ARENA.name),
        "constants": CONSTANTS,
        "shadows": not settings.DISABLE_SHADOWS,
        "watch": False,
        "query": "",
        "games": [],
        "avatars": [],
        "botLevels": [],
    }


def _catalog() -> bytes:
    request = HttpRequest()
    request.method = "GET"
    request.GET.setlist("entry", ENTRIES)
    response = render_catalog(request)
    assert isinstance(response, HttpResponse)
    return response.content
