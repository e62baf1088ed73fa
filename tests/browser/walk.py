"""A walk through every page, dialog and state of the table, for checks that must hold everywhere.

It selects by attribute, so it works in any language.
"""

import re
import uuid
from contextlib import ExitStack, closing, contextmanager
from urllib.parse import urlsplit

from django.template.loader import render_to_string
from django.urls import Resolver404, URLResolver, get_resolver, resolve
from django.utils import translation
from playwright.sync_api import expect

from tests.browser import uno
from tests.browser.line import Line
from tests.browser.person import AT_REST
from tests.support import ROOT
from tests.support.client import Guest, seated_table, start
from tests.support.positions import set_position

# Every other route must be a stop on the walk.
NOT_PAGES = re.compile(
    r"\^?(admin|api|i18n)\b|healthz|release|favicon|manifest|rooms$|.*/bots$|.*\.svg"
)
# Only a fault in the server or a flood of requests brings these up, so they are served by hand.
STAGED_ERRORS = (400, 429, 500, 503)

PASSWORD = "quiet-lantern-42"
HTML = "text/html; charset=utf-8"


class Walk:
    """Iterate for the name of each stop, and look at `page` meanwhile."""

    def __init__(self, visit, size, language):
        self.ada = visit("Ada", size, language=language)
        self.page, self._server = self.ada.page, self.ada.server
        self._faults, self._language = visit.faults, language
        self._line = Line(self.page)
        self._sockets = ExitStack()
        self._views, self._dialogs, self._names = set(), set(), set()

    def __iter__(self):
        legs = [self._as_stranger, self._learning, self._watching, self._waiting, self._playing]
        legs += [self._round_end, self._account, self._errors]
        with self._sockets:
            for leg in legs:
                for name in leg():
                    self.page.evaluate(AT_REST)
                    self._note(name)
                    yield name

    def missed(self):
        """The routes, dialogs and error pages that exist but were not walked through."""
        routes = [route for route, view in _page_routes() if view not in self._views]
        errors = {f"error {path.stem}" for path in (ROOT / "templates").glob("[45]*.html")}
        return [*routes, *sorted(_dialog_names() - self._dialogs), *sorted(errors - self._names)]

    def _as_stranger(self):
        self._shown = self._keep(seated_table(self._server, 3, public=True))
        code = self._shown[0].code
        yield self._go("/", "home")
        with self._refused():
            yield self._go("/join?code=0", "home with a wrong code")
        yield self._go("/accounts/login/", "login")
        yield self._submit("login with errors", login="nobody", password="wrong")
        yield self._go("/accounts/inactive/", "inactive account")
        yield self._go(f"/r/{code}", "invite")
        yield self._submit("invite with errors", name=" ")
        self.page.goto(f"/r/{code}/tv")
        yield self._see("[data-code]", "TV before the match")

    def _learning(self):
        start(self._shown)
        position = {"hands": ["R1", "G1 W", "Y7"], "discard": "R5", "draw": "Y1"}
        set_position(self._shown, **position)
        yield self._see("[data-top='R5']", "TV")
        self._shown[0].move("play R1")
        yield self._see("[data-round-end]", "TV at the round's end")
        set_position(self._shown, **position)
        yield self._go("/games/uno/rules", "how to play")
        self.page.goto("/games/uno/guide")
        yield self._see("[data-hand]", "guided hand")
        self.page.locator("#finale").evaluate("finale => finale.showModal()")
        yield "end of the guided hand"

    def _watching(self):
        self.page.goto(f"/r/{self._shown[0].code}")
        self.page.locator("[name='name']").fill(self.ada.name)
        self._tap("button[name='watch']")
        yield self._see(".room.watching [data-top]", "watcher")
        self._shown[0].do("remove", player=self._watcher_id())
        yield self._see(".doorstep h1", "closed")
        teachers = start(self._keep(seated_table(self._server, 3, teaching=True)))
        self.page.goto(f"/r/{teachers[0].code}?watch=1")
        yield self._see(".room.watching [data-top]", "teaching")

    def _waiting(self):
        self.page.goto("/games/uno/new?seven_swap=true")
        self.page.locator("details").evaluate_all("all => all.forEach((it) => it.open = true)")
        yield "new room"
        self._tap("main .form-foot [type='submit']")
        yield self._see(".room.waiting", "waiting room, alone")
        code = self.ada.code
        self._bo, self._cy = self._keep([Guest(self._server, it).join(code) for it in ("Bo", "Cy")])
        self._bo.do("chat", text="123")
        yield self._see("[data-seat='2']", "waiting room")
        for name, loaded in {"settings": "form", "invite": "img"}.items():
            yield from self._dialog(name, loaded)
        for name in ("rules", "avatar", "tv"):
            yield from self._dialog(name)
        self._open("people")
        self._tap("dialog [aria-expanded='false'] >> nth=0")
        yield self._see(".person-tools", "people")
        self._tap(".person-tools button >> nth=-1")
        yield self._see("[data-dialog='remove']", "remove")
        self._close()
        self._open("menu")
        self._tap(".menu-device button >> nth=0")
        self._see("[data-dialog='pass'] img", "pass")
        link = self.page.locator("dialog img").get_attribute("src").removesuffix("/qr.svg")
        yield "pass"
        yield self._go(link, "seat pass")
        yield self._go(f"/r/{code}/settings", "settings page")
        yield self._go(f"/r/{code}/another", "another player")
        yield self._go("/", "home with a seat waiting")
        self.page.goto(f"/r/{code}")

    def _playing(self):
        self._tap("[data-does='start']")
        self.ada.reach(0)
        self._arrange(["R1 R7 GS BD W", "R3 G1", "B3 W4 G2"], turn=2)
        yield "table, off turn"
        self._move(self._cy, "play W4 red")
        yield "table, facing a +4"
        uno.press(self.ada, "challenge")
        yield self._see(".challenged", "challenged hand")
        self.page.keyboard.press("Escape")
        self._arrange(["R1 R7 GS BD W", "R3 G1", "B3 G2"])
        yield "table, on turn"
        uno.tap_card(self.ada, "W")
        yield self._see(".color-picker", "color picker")
        uno.tap_card(self.ada, "R7")
        yield self._see(".seat-action >> nth=0", "choosing a seat")
        uno.tap_card(self.ada, "GS")
        yield self._see(".status .refused", "refusal")
        self._tap("#react")
        yield self._see(".reaction-tray", "reactions")
        self._tap("#react")
        for name in ("menu", "scores", "log", "keys", "leave", "end"):
            yield from self._dialog(name)
        if self.page.locator("[data-opens='chat']").count():
            yield from self._dialog("chat")
        else:
            self._dialogs.add("chat")  # A wide screen shows it beside the table.
        self._open("menu")
        self._tap("dialog [data-does='pause']")
        yield self._see(".pause-panel", "paused")
        self._tap("main [data-does='resume']")
        expect(self.page.locator(".pause-panel")).to_be_hidden()
        self._line.refuse_with = 4503
        self._line.cut()
        yield self._see(".status .reconnecting", "offline")
        self._line.refuse_with = None
        self.page.evaluate("() => dispatchEvent(new Event('online'))")
        expect(self.ada.card("R1")).to_contain_class("playable")

    def _round_end(self):
        for name, points in {"round end": 0, "match end": 499}.items():
            self._arrange(["GS BD W", "R3", "B3 G2"], turn=1, scores=[0, points, 0])
            self._move(self._bo, "play R3")
            yield self._see("[data-round-end]", name)

    def _account(self):
        yield self._go("/accounts/", "guest's profile")
        yield self._go("/accounts/signup/", "signup")
        username = f"ada{uuid.uuid4().int % 10**8}"
        yield self._submit("signup with errors", username=username, password1="1", password2="2")
        self._submit("", username=username, password1=PASSWORD, password2=PASSWORD)
        yield self._go("/accounts/", "profile")
        yield self._go("/accounts/password/change/", "password change")
        yield self._go("/accounts/logout/", "logout")

    def _errors(self):
        with self._refused():
            self.page.context.clear_cookies()
            yield self._submit("error 403_csrf")
            yield self._go(f"/r/{self._bo.code}/settings", "error 403")
            yield self._go("/no/such/page", "error 404")
            yield self._go("/r/AAAAAA", "no such room")
        language = translation.get_supported_language_variant(self._language.lower())
        for status in STAGED_ERRORS:
            with translation.override(language):
                html = render_to_string(f"{status}.html")
            self.page.route(
                f"**/staged/{status}",
                lambda route, _request, html=html: route.fulfill(body=html, content_type=HTML),
            )
            yield self._go(f"/staged/{status}", f"error {status}")

    def _note(self, name):
        self._names.add(name)
        open_now = self.page.locator("dialog[open]")
        self._dialogs.update(open_now.evaluate_all("all => all.map((it) => it.dataset.dialog)"))
        try:
            self._views.add(resolve(urlsplit(self.page.url).path).func)
        except Resolver404:
            assert name.startswith("error")

    def _go(self, address, name):
        self.page.goto(address)
        return name

    def _see(self, selector, name):
        expect(self.page.locator(selector)).to_be_visible()
        return name

    def _tap(self, selector):
        self.ada.tap(self.page.locator(selector))

    def _submit(self, name, /, **fields):
        for key, value in fields.items():
            for field in self.page.locator(f"main [name='{key}']").all():
                field.fill(value)
        with self.page.expect_navigation():
            self._tap("main form [type='submit'] >> nth=0")
        if "errors" in name:
            self._see(".errorlist:visible >> nth=0", name)
        return name

    def _open(self, name):
        self._tap(".bar [data-opens='menu']" if name != "chat" else ".bar [data-opens='chat']")
        if name not in ("menu", "chat"):
            self._tap(f"dialog [data-opens='{name}']")
        self._see(f"[data-dialog='{name}']", name)

    def _close(self):
        self.page.keyboard.press("Escape")
        expect(self.page.locator("[data-dialog]")).to_have_count(0)

    def _dialog(self, name, loaded="h2"):
        self._open(name)
        yield self._see(f"dialog {loaded} >> nth=0", name)
        self._close()

    def _arrange(self, hands, **setup):
        usual = {"hands": hands, "discard": "R5", "draw": "Y1 Y2 Y3 Y4 Y6 Y8"}
        self.ada.reach(set_position([self._bo, self._cy], **usual | setup))

    def _move(self, socket, move):
        self.ada.reach(socket.move(move)["version"])

    def _keep(self, sockets):
        return [self._sockets.enter_context(closing(socket)) for socket in sockets]

    def _watcher_id(self):
        host = self._shown[0]
        return host.until(lambda: host.room["watchers"])[0]["id"]

    @contextmanager
    def _refused(self):
        """The console reports a page's own 4xx status, which here is meant."""
        yield
        self._faults[:] = [fault for fault in self._faults if "status of 4" not in fault]


def _page_routes(patterns=None, prefix=""):
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(entry.pattern)
        if isinstance(entry, URLResolver):
            yield from _page_routes(entry.url_patterns, route)
        elif not NOT_PAGES.match(route):
            yield route, entry.callback


def _dialog_names():
    source = (ROOT / "static/js/site/dialogs.js").read_text()
    return set(re.findall(r'"(\w+)"', re.search(r"@typedef \{([^}]+)\} DialogName", source)[1]))
