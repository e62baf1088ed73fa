from django.urls import path

from . import matches, me
from .openapi import openapi
from .protocol import route

MATCH = "matches/<int:match_id>"

urlpatterns = [
    path("openapi.json", route(GET=openapi), name="openapi"),
    path("me", route(GET=me.whoami)),
    path("me/matches", route(GET=me.my_matches)),
    path(f"{MATCH}/record", route(GET=matches.record), name="match_record"),
    path(f"{MATCH}/replay", route(GET=matches.outline)),
    path(f"{MATCH}/steps", route(GET=matches.steps), name="match_steps"),
    path(
        f"{MATCH}/share", route(POST=matches.share, DELETE=matches.stop_sharing), name="match_share"
    ),
]
