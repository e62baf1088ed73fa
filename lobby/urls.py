from allauth.account import views as allauth
from django.urls import include, path, re_path

from .account_urls import optional_routes
from .api.guests import identify
from .api.protocol import route, unknown_route
from .views import (
    accounts,
    arena,
    devices,
    history,
    home,
    hot_seat,
    identity,
    learning,
    new_room,
    personal_data,
    rooms,
    rule_sets,
    standings,
)
from .views.replay import replay
from .views.tokens import api_tokens

RULE_SET = r"^rule-sets/(?P<key>[-_a-zA-Z0-9]{22})"
SEAT_PASS = r"^r/(?P<code>[^/]+)/seat/(?P<token>[-_a-zA-Z0-9]{1,64})"

urlpatterns = [
    path("", home.home, name="home"),
    path("favicon.ico", identity.favicon),
    path("manifest.webmanifest", identity.manifest, name="manifest"),
    path("rooms", home.open_rooms, name="open_rooms"),
    path("join", home.join, name="join"),
    path("games/<slug:slug>/bots", home.play_bots, name="play_bots"),
    path("games/<slug:slug>/quick", home.quick_play, name="quick_play"),
    path("games/<slug:slug>/new", new_room.new_room, name="new_room"),
    path("games/<slug:slug>/seats", new_room.seat_note, name="seat_note"),
    path("games/<slug:slug>/rules", learning.how_to_play, name="how_to_play"),
    path("games/<slug:slug>/guide", learning.guide, name="guide"),
    path("rule-sets", rule_sets.own_sets, name="rule_sets"),
    re_path(rf"{RULE_SET}$", rule_sets.shared_set, name="rule_set"),
    re_path(rf"{RULE_SET}/edit$", rule_sets.edit_set, name="edit_rule_set"),
    re_path(rf"{RULE_SET}/delete$", rule_sets.delete_set, name="delete_rule_set"),
    path("arena/", arena.play_now, name="arena"),
    path("arena", arena.play_now),
    path("local", hot_seat.choose_game, name="local"),
    path("local/", hot_seat.choose_game),
    path("local/<slug:slug>", hot_seat.set_up, name="local_setup"),
    path("local/<code>/play", hot_seat.table, name="local_table"),
    path("r/<code>", rooms.room_page, name="room"),
    path("r/<code>/", rooms.room_page),
    path("r/<code>/tv", rooms.room_tv, name="room_tv"),
    # It is typed with a remote control, right after a code in capitals.
    re_path(r"^r/(?P<code>[^/]+)/[tT][vV]/?$", rooms.room_tv),
    path("r/<code>/qr.svg", rooms.room_qr, name="room_qr"),
    path("r/<code>/settings", rooms.room_settings, name="room_settings"),
    path("r/<code>/history", history.of_room, name="room_history"),
    path("r/<code>/history.csv", history.of_room_as_csv, name="room_history_csv"),
    path("r/<code>/another", devices.another_player, name="another_player"),
    re_path(rf"{SEAT_PASS}$", devices.seat_pass, name="seat_pass"),
    re_path(rf"{SEAT_PASS}/qr\.svg$", devices.seat_pass_qr),
    path("matches/<int:match_id>/replay", replay, name="replay"),
    path("history", history.own, name="history"),
    path("history.csv", history.own_as_csv, name="history_csv"),
    path("matches/<int:match_id>", history.match_page, name="match"),
    path("players/<int:player_id>", standings.player_page, name="player"),
    path("leaderboards", standings.leaderboard, name="leaderboards"),
    path("leaderboards/<slug:slug>", standings.leaderboard, name="leaderboard"),
    path("accounts/", accounts.profile, name="profile"),
    path("accounts/tokens/", api_tokens, name="api_tokens"),
    path("accounts/identify/", route(POST=identify), name="identify"),
    path("accounts/signup/", accounts.signup, name="account_signup"),
    path("accounts/login/", allauth.login, name="account_login"),
    path("accounts/logout/", allauth.logout, name="account_logout"),
    path("accounts/inactive/", allauth.account_inactive, name="account_inactive"),
    path("accounts/password/change/", accounts.change_password, name="account_change_password"),
    path("accounts/data.json", personal_data.download, name="download_data"),
    path("accounts/delete/", personal_data.delete, name="delete_account"),
    *optional_routes(),
    path("avatars/<slug:name>.webp", accounts.photo, name="photo"),
    path("api/v1/", include("lobby.api.urls")),
    re_path(r"^api(?:/|$)", unknown_route),
]
