"""GET /metrics, for Prometheus. Rooms are counted for the site, and the rest for this process."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from http import HTTPStatus
from ipaddress import ip_address

from django.conf import settings
from django.db import Error
from django.db.models import Count
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.http.request import split_domain_port
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from game.engines.catalog import CATALOG
from game.models import Room
from game.runtime import meters  # noqa: F401 - Its metrics are listed before they first change.

PROXY_HEADERS = ("Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Proto", "X-Real-IP")
REFUSAL = {"code": "not_allowed", "message": "Ask from the server itself, or send METRICS_TOKEN."}


class OpenRooms(Collector):
    def collect(self) -> Iterator[GaugeMetricFamily]:
        rooms = GaugeMetricFamily("unoproject_rooms", "Open rooms.", labels=["game", "status"])
        kinds = Room.objects.filter(status__in=Room.OPEN).values_list("game", "status")
        try:
            counts = Counter({(game, status): n for game, status, n in kinds.annotate(Count("pk"))})
        except Error:
            return  # The other metrics matter most while the database is away.
        for game in CATALOG:
            for status in Room.OPEN:
                rooms.add_metric([game, status.value], counts[game, status])
        yield rooms


@never_cache
@require_safe
def metrics(request: HttpRequest) -> HttpResponse:
    if not (_has_token(request) or _is_from_this_machine(request)):
        return JsonResponse(REFUSAL, status=HTTPStatus.FORBIDDEN)
    text = generate_latest(OpenRooms()) + generate_latest(REGISTRY)
    return HttpResponse(text, content_type=CONTENT_TYPE_LATEST)


def _has_token(request: HttpRequest) -> bool:
    given, token = request.headers.get("Authorization", ""), settings.METRICS_TOKEN
    return bool(token) and constant_time_compare(given, f"Bearer {token}")


def _is_from_this_machine(request: HttpRequest) -> bool:
    """A proxy or a tunnel connects from here too, but adds a header or names another host."""
    host, _port = split_domain_port(request.get_host())
    is_relayed = any(name in request.headers for name in PROXY_HEADERS)
    return not is_relayed and all(map(_is_loopback, (request.META.get("REMOTE_ADDR", ""), host)))


def _is_loopback(name: str) -> bool:
    with suppress(ValueError):
        return ip_address(name.strip("[]").removeprefix("::ffff:")).is_loopback
    return name == "localhost"
