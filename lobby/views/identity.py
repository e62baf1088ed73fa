"""How the site presents itself to a browser's tabs and a phone's home screen."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language, gettext
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

NIGHT = "#101828"


@require_safe
@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> JsonResponse:
    app = {
        "id": reverse("home"),
        "name": settings.SITE_NAME,
        "short_name": settings.SITE_NAME,
        "description": gettext("Play with friends on any phone or laptop. All you need is a name."),
        "lang": get_language(),
        "start_url": reverse("home"),
        "display": "standalone",
        "background_color": NIGHT,
        "theme_color": NIGHT,
        "categories": ["games"],
        "icons": [_icon("192", 192), _icon("512", 512), _icon("maskable", 512, "maskable")],
    }
    return JsonResponse(app, content_type="application/manifest+json")


def favicon(request: HttpRequest) -> HttpResponse:
    """For pages that name no icon, such as the admin's."""
    return redirect(static("img/icons/favicon.ico"))


def _icon(name: str, size: int, purpose: str = "any") -> dict[str, str]:
    address = static(f"img/icons/{name}.png")
    return {"src": address, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
