from django.urls import re_path

from game.consumers.table import TableConsumer

websocket_urlpatterns = [
    re_path(r"^ws/v1/rooms/(?P<code>[^/]+)/?$", TableConsumer.as_asgi()),
]
