"""Every answer is made from the files as they are now, whether or not a change was noticed."""

import mimetypes
from typing import Any

from django.contrib.staticfiles.handlers import ASGIStaticFilesHandler
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.template.autoreload import reset_loaders

from lobby.templatetags import branding
from unoproject import assets, programs
from unoproject.development.live_reload import View
from unoproject.templatetags import modules

# Windows takes this from the registry, where it is often wrong, and a browser then runs no module.
mimetypes.add_type("text/javascript", ".js")


def fresh_sources(get_response: View) -> View:
    def respond(request: HttpRequest) -> HttpResponseBase:
        reset_loaders()
        for remembering in (assets, branding, modules, programs):
            _empty_caches(vars(remembering))
        return get_response(request)

    return respond


def _empty_caches(names: dict[str, Any]) -> None:
    for function in names.values():
        if hasattr(function, "cache_clear"):
            function.cache_clear()


class FreshStaticFiles(ASGIStaticFilesHandler):
    def serve(self, request: HttpRequest) -> Any:
        response = super().serve(request)
        # Asking whether a file has changed goes by whole seconds, and would miss a quick edit.
        response["Cache-Control"] = "no-store"
        return response
