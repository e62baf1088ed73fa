"""GET /metrics, for Prometheus. Rooms are counted for the site, and the rest for this process."""

from collections import Counter
from collections.abc import Iterator

from django.db import Error
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from game.engines.catalog import CATALOG
from game.models import Room
from game.runtime import meters  # noqa: F401 - Its metrics are listed before they first change.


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
    text = generate_latest(OpenRooms()) + generate_latest(REGISTRY)
    return HttpResponse(text, content_type=CONTENT_TYPE_LATEST)
