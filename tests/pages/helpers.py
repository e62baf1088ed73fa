"""Reading a page and sending its forms as a browser without JavaScript does."""

from html.parser import HTMLParser

from django.contrib.auth import get_user
from django.utils.html import strip_tags

from game.models import Room
from game.services.rooms import RoomSettings, create_room
from lobby.models import Player

PASSWORD = "a lantern at dusk"
HTMX = {"HX-Request": "true"}


class Page(HTMLParser):
    """`elements` holds (tag, attributes), and `forms` each form's attributes and values.

    The header's switch is kept apart, as `language_form`.
    """

    def __init__(self, response):
        super().__init__()
        self.elements, self.forms = [], []
        self.language_form = None
        self._values, self._select = {}, None
        self.feed(response.text)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.elements.append((tag, attrs))
        if tag == "form":
            self._values = {}
            if attrs.get("id") == "language-form":
                self.language_form = (attrs, self._values)
            else:
                self.forms.append((attrs, self._values))
        elif tag == "select":
            self._select = attrs["name"]
        elif tag == "option" and ("selected" in attrs or self._select not in self._values):
            self._values[self._select] = attrs["value"]
        elif tag == "input" and attrs.get("type") not in ("checkbox", "radio"):
            self._values[attrs.get("name")] = attrs.get("value", "")
        elif tag == "input" and "checked" in attrs:
            self._values[attrs["name"]] = attrs.get("value", "on")

    def handle_endtag(self, tag):
        if tag == "form":
            self._values = {}

    def values_of(self, attribute):
        return [attrs[attribute] for _tag, attrs in self.elements if attribute in attrs]

    def find(self, **wanted):
        return next(attrs for _tag, attrs in self.elements if wanted.items() <= attrs.items())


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


def open_room(host="Bo", **settings):
    """A room of UNO. `host` is a player, or the name of a new guest."""
    host = Player.objects.create_guest(host) if isinstance(host, str) else host
    return create_room(host, RoomSettings("uno", **settings))


def set_status(room, status):
    Room.objects.filter(pk=room.pk).update(status=status)


def room_behind(redirect):
    assert redirect.status_code == 302, words(redirect)
    return Room.objects.get(code=redirect.url.removeprefix("/r/"))
