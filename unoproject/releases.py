"""What lets a browser keep this release's files, and notice when there is another."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils import translation
from django.utils.cache import add_never_cache_headers, patch_cache_control
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog

from unoproject.assets import release
from unoproject.programs import modules_reached, strings_used

A_YEAR = 365 * 24 * 60 * 60


class PageCatalog(JavaScriptCatalog):
    """Only the strings of the modules that the page's `entry` modules reach, if it names any."""

    def get_catalog(self) -> dict[str, Any]:
        everything, asked = super().get_catalog(), self.request.GET
        if "entry" not in asked:
            return everything
        used = strings_used(modules_reached(asked.getlist("entry"), asked.get("game", "")))
        return {key: words for key, words in everything.items() if key in used}


# Naming one package keeps the admin's strings out of every player's download.
render_catalog = PageCatalog.as_view(packages=["unoproject"])


@require_safe
@never_cache
def current_release(request: HttpRequest) -> HttpResponse:
    return HttpResponse(release(), content_type="text/plain")


@require_safe
def catalog(request: HttpRequest) -> HttpResponseBase:
    """The scripts' translations. Under a release and a language, they never change."""
    language = request.GET.get("language")
    if request.GET.get("release") != release() or language not in dict(settings.LANGUAGES):
        response = render_catalog(request)
        add_never_cache_headers(response)
        return response
    with translation.override(language):
        response = render_catalog(request)
    response["Content-Language"] = language
    patch_cache_control(response, public=True, max_age=A_YEAR, immutable=True)
    return response
