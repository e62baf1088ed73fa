from django.urls import path

from . import arenas, guests, matches, me, rooms
from .openapi import openapi
from .protocol import route

MATCH = "matches/<int:match_id>"

urlpatterns = [
    path("openapi.json", route(GET=openapi), name="openapi"),
    path("guests", route(POST=guests.new_guest)),
    path("rooms", route(GET=rooms.list_rooms, POST=rooms.new_room)),
    path("quick-play", route(POST=rooms.quick_play)),
    path("arenas", route(POST=arenas.play_now), name="play_now"),
    path("arenas/<code>", route(GET=arenas.find_arena)),
    path("me", route(GET=me.whoami)),
    path("me/matches", route(GET=me.my_matches)),
    path(f"{MATCH}/record", route(GET=matches.record), name="match_record"),
    path(f"{MATCH}/replay", route(GET=matches.outline)),
    path(f"{MATCH}/steps", route(GET=matches.steps), name="match_steps"),
    path(
        f"{MATCH}/share", route(POST=matches.share, DELETE=matches.stop_sharing), name="match_share"
    ),
]
