"""The ASGI application: pages, static files and sockets on one port."""

import os

import django
from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.core.handlers.asgi import ASGIHandler

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "unoproject.settings")
django.setup(set_prefix=False)

# These import models, so Django has to be set up first.
from game.routing import websocket_urlpatterns  # noqa: E402
from game.runtime.hub import WithHub  # noqa: E402
from lobby.sockets import SocketAuth  # noqa: E402
from unoproject import assets  # noqa: E402
from unoproject.bodies import BoundedBodies  # noqa: E402
from unoproject.https import HttpsInFront  # noqa: E402
from unoproject.logs.requests import LoggedRequests  # noqa: E402
from unoproject.proxies import BehindProxies  # noqa: E402
from unoproject.static_headers import LeanStaticHeaders  # noqa: E402

assets.collect_if_changed()

protocols = {
    "http": BoundedBodies(LeanStaticHeaders(ASGIHandler(), settings.STATIC_URL)),
    "websocket": SocketAuth(URLRouter(websocket_urlpatterns)),
}
site = LoggedRequests(WithHub(ProtocolTypeRouter(protocols)))
application = BehindProxies(
    HttpsInFront(site) if settings.HTTPS else site, settings.TRUSTED_PROXIES
)
