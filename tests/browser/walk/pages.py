"""The pages that belong to no game."""

import uuid

from django.template.loader import render_to_string
from django.utils import translation

from tests.support.client import Guest, seated_table

# Only a fault in the server or a flood of requests brings these up, so they are served by hand.
STAGED_ERRORS = (400, 429, 500, 503)

PASSWORD = "quiet-lantern-42"
HTML = "text/html; charset=utf-8"


def as_stranger(walk):
    code = walk.keep(seated_table(walk.server, 3, public=True))[0].code
    yield walk.go("/", "home")
    with walk.refused():
        yield walk.go("/join?code=0", "home with a wrong code")
    yield walk.go("/accounts/login/", "login")
    yield walk.submit("login with errors", login="nobody", password="wrong")
    yield walk.go("/accounts/inactive/", "inactive account")
    yield walk.go(f"/r/{code}", "invite")
    yield walk.submit("invite with errors", name=" ")
    walk.page.goto(f"/r/{code}/tv")
    yield walk.see("[data-code]", "TV before the match")


def account(walk):
    yield walk.go("/accounts/", "guest's profile")
    yield walk.go("/accounts/signup/", "signup")
    username = f"ada{uuid.uuid4().int % 10**8}"
    yield walk.submit("signup with errors", username=username, password1="1", password2="2")
    walk.submit("", username=username, password1=PASSWORD, password2=PASSWORD)
    yield walk.go("/accounts/", "profile")
    yield walk.go("/accounts/password/change/", "password change")
    yield walk.go("/accounts/delete/", "delete account")
    yield walk.go("/accounts/logout/", "logout")


def errors(walk):
    walk.page.goto("/accounts/logout/")
    with walk.refused():
        walk.page.context.clear_cookies()
        yield walk.submit("error 403_csrf")
        yield walk.go(f"/r/{Guest(walk.server).create_room()}/settings", "error 403")
        yield walk.go("/no/such/page", "error 404")
        yield walk.go("/r/AAAAAA", "no such room")
    language = translation.get_supported_language_variant(walk.language.lower())
    for status in STAGED_ERRORS:
        with translation.override(language):
            html = render_to_string(f"{status}.html")
        walk.page.route(
            f"**/staged/{status}",
            lambda route, _request, html=html: route.fulfill(body=html, content_type=HTML),
        )
        yield walk.go(f"/staged/{status}", f"error {status}")
