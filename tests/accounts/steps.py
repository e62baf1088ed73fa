"""What people do with their accounts, and ways to look at what is stored afterwards."""

from http.client import HTTPConnection
from urllib.parse import urlsplit

from django.apps import apps
from django.test import Client

from tests.pages.helpers import PASSWORD, Page, submit


def browser_of(player):
    client = Client()
    client.force_login(player)
    return client


def log_in(client, username="ada", password=PASSWORD):
    return submit(client, "/accounts/login/", {"login": username, "password": password})


def press(client, address, action):
    """Send the page's form whose action has this in it."""
    forms = Page(client.get(address)).forms
    attrs, values = next(form for form in forms if action in form[0].get("action", ""))
    return client.post(attrs["action"], values)


def visit_github(client, address="/accounts/login/"):
    """The address that the stand-in sends this browser back to."""
    there = urlsplit(press(client, address, "github/login").url)
    assert there.hostname == "127.0.0.1"
    connection = HTTPConnection(there.netloc)
    connection.request("GET", f"{there.path}?{there.query}")
    back = connection.getresponse().headers["Location"]
    connection.close()
    return back


def use_github(client, address="/accounts/login/"):
    return client.get(visit_github(client, address))


def tables_that_hold(text):
    def holds(model):
        return text.casefold() in repr(list(model._base_manager.values_list())).casefold()

    return [model._meta.label for model in apps.get_models() if holds(model)]
