"""A walk through every page, dialog and state of the table, for checks that must hold everywhere.

A leg is a generator that takes the walk, and yields the name of each stop once it is on show.
"""

import re
from itertools import filterfalse
from urllib.parse import urlsplit

from django.urls import Resolver404, resolve

from game.engines.catalog import CATALOG
from tests.browser.person import AT_REST
from tests.browser.walk import arena, history, hosts, hot_seat, pages, replay, skipbo, uno
from tests.browser.walk.walker import Walker
from tests.support import ROOT
from tests.support.routes import routes

GAME_LEGS = {"uno": uno.LEGS, "skipbo": skipbo.LEGS, "arena": arena.LEGS}
# In this order, since Ada is a stranger at first, then a guest, and has an account at the end.
LEGS = [
    pages.as_stranger,
    *(leg for legs in GAME_LEGS.values() for leg in legs),
    *hot_seat.LEGS,
    *hosts.LEGS,
    replay.viewer,
    pages.account,
    history.after_a_rated_match,
    replay.tokens,
    pages.errors,
]
# Every other route must be a stop on the walk.
NOT_PAGES = re.compile(
    r"\^?(admin|api|i18n)\b|healthz|metrics|release|favicon|manifest|accounts/identify"
    r"|rooms$|.*/(bots|quick|seats)$|.*\.(svg|webp|json|csv)"
)


class Walk(Walker):
    """Iterate for the name of each stop, and look at `page` meanwhile."""

    def __init__(self, visit, size, language):
        super().__init__(visit, size, language)
        self._views, self._names = set(), set()

    def __iter__(self):
        with self.sockets:
            for leg in LEGS:
                for name in leg(self):
                    self.page.evaluate(AT_REST)
                    self._note(name)
                    yield f"{leg.__module__.rpartition('.')[2]}, {name}"

    def missed(self):
        """The games, routes, dialogs and error pages that exist but were not walked through."""
        unwalked = [route for route, view in routes() if view not in self._views]
        errors = {f"error {path.stem}" for path in (ROOT / "templates").glob("[45]*.html")}
        unseen = (CATALOG.keys() - GAME_LEGS) | (_dialog_names() - self.dialogs_seen)
        return [
            *filterfalse(NOT_PAGES.match, unwalked),
            *sorted(unseen),
            *sorted(errors - self._names),
        ]

    def _note(self, name):
        self._names.add(name)
        open_now = self.page.locator("dialog[open]")
        self.dialogs_seen.update(open_now.evaluate_all("all => all.map((it) => it.dataset.dialog)"))
        try:
            self._views.add(resolve(urlsplit(self.page.url).path).func)
        except Resolver404:
            assert name.startswith("error")


def _dialog_names():
    sources = [(ROOT / f"static/js/{page}/dialogs.js").read_text() for page in ("site", "arena/ui")]
    unions = [re.search(r"@typedef \{([^}]+)\} DialogName", source)[1] for source in sources]
    return set(re.findall(r'"(\w+)"', " ".join(unions)))
