"""What a person does on the site's pages, whatever the game."""

import re

from playwright.sync_api import expect

from tests.support.markup import Markup
from tests.support.positions import arrange

# A spinner never finishes, and a turn's ring lasts as long as the turn.
AT_REST = """async () => {
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);
  for (const motion of document.getAnimations()) {
    if (motion.effect.getComputedTiming().endTime < 3000) motion.finish();
  }
  await new Promise(requestAnimationFrame);
}"""
IS_CUT = "text => text.scrollWidth > text.clientWidth || text.scrollHeight > text.clientHeight + 2"


class Person:
    def __init__(self, page, name, server, *, touch):
        self.page, self.name, self.server = page, name, server
        self._touch = touch
        self.room = page.locator(".room")
        self.status = page.locator("[data-status]")
        self.latest = page.locator(".status-latest")
        self.dialog = page.get_by_role("dialog")
        self.sheet = page.locator("[data-round-end]")
        self.seat_names = page.locator(".seat-name")
        self.chat_lines = page.locator(".chat-lines li")
        self.hand = page.locator("[data-hand] [data-card]")

    @property
    def code(self):
        return re.search(r"/(?:r|local)/(\w+)", self.page.url)[1]

    @property
    def version(self):
        return int(self.room.get_attribute("data-version"))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def seat(self, number):
        return self.page.locator(f"[data-seat='{number}']")

    def card(self, code):
        return self.page.locator(f"[data-hand] [data-card='{code}']").last

    def tap(self, target, **options):
        """With a finger on a phone, else a mouse. `target` is a locator or a button's name."""
        locator = self.button(target) if isinstance(target, str) else target
        (locator.tap if self._touch else locator.click)(**options)

    def create_room(self, game="uno", **settings):
        self.page.goto(f"/games/{game}/new")
        self.give_name()
        self.fill_settings(**settings)
        self.tap("Create room")
        expect(self.room).to_be_visible()
        return self.code

    def post_room(self, game="uno", **settings):
        """As `create_room`, but the form is only sent: drawing it takes as long as many a test."""
        address = f"/games/{game}/new"
        _, fields = Markup(self.page.request.get(address).text()).forms[0]
        for key, value in settings.items():
            fields[key if key in fields else f"rules-{key}"] = value
        filled = {key: value for key, value in fields.items() if key and value is not False}
        sent = self.page.request.post(address, form=filled | {"name": self.name}, max_redirects=0)
        assert sent.status == 302, sent.text()
        self.page.goto(sent.headers["location"])
        expect(self.room).to_be_visible()
        return self.code

    def join(self, code, how="Join"):
        return self.follow(f"/r/{code}", how)

    def follow(self, link, how="Join"):
        self.page.goto(link)
        self.give_name()
        self.tap(how)
        expect(self.room).to_be_visible()
        return self

    def give_name(self):
        self.page.get_by_label("Your name").fill(self.name)

    def fill_settings(self, **settings):
        """Set fields of the room form by their keys: rules, `seats`, `turn_seconds` and so on."""
        for key, value in settings.items():
            field = self.page.locator(f"[name='{key}'], [name='rules-{key}']")
            expect(field.first).to_be_attached()
            while (folded := self.page.locator("details:not([open])").filter(has=field)).count():
                self.tap(folded.locator("> summary").first)
            kind = field.first.evaluate("field => field.type")
            if kind == "radio":
                self.tap(self.page.locator("label", has=field.and_(self._valued(value))))
            elif kind == "checkbox":
                field.set_checked(value)
            elif kind == "select-one":
                field.select_option(str(value))
            else:
                field.fill(str(value))

    def open_menu(self, item):
        self.tap("Menu")
        self.tap(self.dialog.get_by_text(item, exact=True))

    def manage(self, name, tool):
        """As the host, use one of the tools that People has for this person."""
        if not self.dialog.count():
            self.open_menu("People")
        options = self.dialog.get_by_role("button", name=f"Options for {name}")
        if options.get_attribute("aria-expanded") == "false":
            self.tap(options)
        self.tap(self.dialog.get_by_role("button", name=tool, exact=True))

    def in_tab(self, page, name=None):
        """The same browser in another tab."""
        return Person(page, name or self.name, self.server, touch=self._touch)

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def expect_shut_out(self, reason):
        expect(self.page.get_by_role("alert").get_by_role("heading")).to_have_text(reason)
        expect(self.link("Back to the games")).to_have_attribute("href", "/")

    def close_dialog(self):
        self.tap(self.dialog.get_by_role("button", name="Close"))
        expect(self.dialog).to_be_hidden()

    def open_chat(self):
        """On a wide screen it is open already."""
        expect(self.room).to_be_visible()
        if not self.page.locator(".chat").count():
            self.tap(self.page.get_by_role("button", name=re.compile("^Chat")))

    def say(self, text):
        self.open_chat()
        self.page.get_by_label("Message", exact=True).fill(text)
        self.tap("Send")
        expect(self.chat_lines.last).to_contain_text(text)

    def reach(self, version):
        """Wait until the page shows this version of the match, or a later one."""
        self.page.wait_for_function(
            "version => Number(document.querySelector('.room')?.dataset.version) >= version",
            arg=version,
        )

    def arrange(self, **setup):
        """Put this person's match into a position, written as a record's `setup`."""
        version = arrange(self.server, self.code, setup)
        self.page.reload()
        self.reach(version)

    def resize(self, width, height):
        """Change the screen, and bring what moves to rest."""
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate(AT_REST)

    def expect_hand(self, codes):
        """Wait until the hand is exactly these cards, in this order."""
        for place, code in enumerate(codes.split()):
            expect(self.hand.nth(place)).to_have_attribute("data-card", code)
        expect(self.hand).to_have_count(len(codes.split()))

    def _valued(self, value):
        return self.page.locator(f"[value='{value}']")
