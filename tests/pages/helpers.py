"""Reading a page and sending its forms as a browser without JavaScript does."""

from django.contrib.auth import get_user
from django.utils.html import strip_tags

from game.models import Room
from game.services.rooms import RoomSettings, create_room
from lobby.models import Player
from tests.support.markup import Markup

PASSWORD = "a lantern at dusk"
HTMX = {"HX-Request": "true"}


class Page(Markup):
    def __init__(self, response):
        super().__init__(response.text)


def submit(client, address, typed=None, *, headers=None):
    """Open a page, change `typed` in its first form, and send it. None clears a switch."""
    attrs, values = Page(client.get(address, headers=headers)).forms[0]
    values = {name: value for name, value in (values | (typed or {})).items() if value is not None}
    return client.post(attrs.get("action", address), values, headers=headers)


def words(response):
    """What the page says, without its markup."""
    return " ".join(strip_tags(response.text).split())


def who(client):
    """The player whom this browser is logged in as, or None."""
    user = get_user(client)
    return user if user.is_authenticated else None


def open_room(host="Bo", game="uno", **settings):
    """`host` is a player, or the name of a new guest."""
    host = Player.objects.create_guest(host) if isinstance(host, str) else host
    return create_room(host, RoomSettings(game, **settings))


def set_status(room, status):
    Room.objects.filter(pk=room.pk).update(status=status)


def room_behind(redirect):
    assert redirect.status_code == 302, words(redirect)
    return Room.objects.get(code=redirect.url.removeprefix("/r/"))
