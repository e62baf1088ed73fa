"""Which sites' pages may play here: our own by cookie, and those in ARENA_ORIGINS by token."""

import re
from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port, validate_host
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin

# All that the static client asks for.
OPEN_ROUTES = re.compile(r"/api/v1/(?:guests|arenas(?:/[^/]+)?)")
PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST",
    "Access-Control-Allow-Headers": "Authorization, Content-Type",
    "Access-Control-Max-Age": "600",
}


def is_own(origin: str, host: str) -> bool:
    """A browser sends cookies from any site's page, so only our own pages may use them."""
    domain, _port = split_domain_port(host)
    if not domain or not validate_host(domain, settings.ALLOWED_HOSTS):
        return False
    own = {f"http://{host.lower()}", f"https://{host.lower()}"}
    if settings.PUBLIC_URL:
        own.add(settings.PUBLIC_URL.rstrip("/").lower())
    return origin.lower() in own


def is_listed(origin: str) -> bool:
    return origin.lower() in settings.ARENA_ORIGINS


class ListedOrigins(MiddlewareMixin):
    """CORS for the static client. It never allows credentials, and reads no cookie."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if not _is_from_static_client(request):
            return None
        request.COOKIES = {}
        if request.method == "OPTIONS":
            return HttpResponse(status=HTTPStatus.NO_CONTENT, headers=PREFLIGHT)
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if _is_from_static_client(request):
            response["Access-Control-Allow-Origin"] = request.headers["Origin"]
            patch_vary_headers(response, ["Origin"])
        return response


def _is_from_static_client(request: HttpRequest) -> bool:
    if not OPEN_ROUTES.fullmatch(request.path_info):
        return False
    origin = request.headers.get("Origin", "")
    return is_listed(origin) and not is_own(origin, request.headers.get("Host", ""))
