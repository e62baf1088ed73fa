"""GET /metrics, for Prometheus. Rooms and players are the site's, and the rest this server's."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from http import HTTPStatus

from django.conf import settings
from django.db import Error
from django.db.models import Count
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.http.request import split_domain_port
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, ProcessCollector, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from game import meters  # noqa: F401 - Its metrics are listed before they first change.
from game.engines.catalog import CATALOG
from game.models import Connection, Room
from game.services.presence import is_orphan
from unoproject.hosts import is_loopback
from unoproject.server import tallies

PROXY_HEADERS = ("Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Proto", "X-Real-IP")
REFUSAL = {"code": "not_allowed", "message": "Ask from the server itself, or send METRICS_TOKEN."}


class WholeSite(Collector):
    def collect(self) -> Iterator[Metric]:
        with suppress(Error):  # The other metrics matter most while the database is away.
            yield _open_rooms()
            here = Connection.objects.exclude(is_orphan()).values("player").distinct()
            yield GaugeMetricFamily("unoproject_players", "People in rooms.", here.count())


class AllWorkers(Collector):
    """Ours are added up. A process's CPU and memory stay its own, under its id."""

    def collect(self) -> Iterator[Metric]:
        yield from MultiProcessCollector(None).collect()  # type: ignore[no-untyped-call]
        families: dict[str, Metric] = {}
        for pid in tallies.workers():
            for own in ProcessCollector(pid=partial(int, pid), registry=None).collect():
                family = families.setdefault(
                    own.name, Metric(own.name, own.documentation, own.type)
                )
                for sample in own.samples:
                    family.add_sample(sample.name, {"pid": str(pid)}, sample.value)
        yield from families.values()


@never_cache
@require_safe
def metrics(request: HttpRequest) -> HttpResponse:
    if not (_has_token(request) or _is_from_this_machine(request)):
        return JsonResponse(REFUSAL, status=HTTPStatus.FORBIDDEN)
    this_server = AllWorkers() if tallies.are_shared() else REGISTRY
    text = generate_latest(WholeSite()) + generate_latest(this_server)
    return HttpResponse(text, content_type=CONTENT_TYPE_LATEST)


def _open_rooms() -> Metric:
    rooms = GaugeMetricFamily("unoproject_rooms", "Open rooms.", labels=["game", "status"])
    kinds = Room.objects.filter(status__in=Room.OPEN).values_list("game", "status")
    counts = Counter({(game, status): n for game, status, n in kinds.annotate(Count("pk"))})
    for game in CATALOG:
        for status in Room.OPEN:
            rooms.add_metric([game, status.value], counts[game, status])
    return rooms


def _has_token(request: HttpRequest) -> bool:
    given, token = request.headers.get("Authorization", ""), settings.METRICS_TOKEN
    return bool(token) and constant_time_compare(given, f"Bearer {token}")


def _is_from_this_machine(request: HttpRequest) -> bool:
    """A proxy or a tunnel connects from here too, but adds a header or names another host."""
    host, _port = split_domain_port(request.get_host())
    is_relayed = any(name in request.headers for name in PROXY_HEADERS)
    return not is_relayed and all(map(is_loopback, (request.META.get("REMOTE_ADDR", ""), host)))
