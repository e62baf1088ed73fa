"""Skip-Bo's screens, with eight players."""

from tests.browser import skipbo
from tests.browser.tables import NAMES
from tests.support.client import Guest, seated_table, start
from tests.support.positions import set_position

SEATS = 8
# Seat 0 can play a wild either way, and its partners are the even seats.
POSITION = {
    "hands": ["3 6 9 12 W", *["2 4 7 8 10"] * (SEATS - 1)],
    "stocks": ["3 9 9", "12 5", "W 1", "11 1", "6", "5 1", "", "11"],
    "discards": [["12 11 9 6 5", "W"], ["3"], ["1", "", "12 11"]],
    "builds": ["1 W", "12 11"],
    "down": [1],
    "draw": "5 5 5",
}


def learning(walk):
    yield walk.go("/games/skipbo/rules", "how to play")
    walk.page.goto("/games/skipbo/guide")
    yield walk.see("[data-hand]", "guided hand")


def hosting(walk):
    walk.page.goto("/games/skipbo/new?preset=recommended&partners=true&team_size=4&target=500")
    yield walk.see(".seat-note:not(:empty)", "new room")
    walk.tap("main .form-foot [type='submit']")
    yield walk.see(".room.waiting", "waiting room that can't start")
    code = walk.ada.code
    others = walk.keep([Guest(walk.server, name).join(code) for name in NAMES[: SEATS - 1]])
    yield walk.see(f"[data-seat='{SEATS - 1}'] .team-badge", "waiting room with teams")
    walk.tap("[data-does='start']")
    walk.ada.reach(0)
    yield from _playing(walk, others)

    set_position(others[:1], **POSITION, turn=1)
    walk.page.goto(f"/r/{code}?watch=1")
    yield walk.see(".room.watching [data-pile='b0']", "watcher")
    walk.page.goto(f"/r/{code}/tv")
    yield walk.see("[data-pile='b0']", "TV")
    set_position(others[:1], **POSITION | {"stocks": ["3 9", "3", *["7", ""] * 3]}, turn=1)
    others[0].move("play s1 b0")
    yield walk.see("[data-round-end]", "TV at the round's end")
    walk.page.goto(f"/r/{code}")
    yield walk.see("[data-round-end]", "round end")


def _playing(walk, others):
    ada = walk.ada
    ada.reach(set_position(others[:1], **POSITION, turn=1))
    yield "table, off turn"
    ada.reach(set_position(others[:1], **POSITION, turn=0))
    yield "table, on turn"
    skipbo.tap(ada, ada.card("W"))
    yield walk.see("[data-pile='b2'].target", "selection")
    skipbo.tap(ada, skipbo.pile(ada, "b2"))
    yield walk.see("[data-answer='down']", "up or down")
    skipbo.answer(ada, "back")
    skipbo.aim(ada, "9", "d0.2")
    yield walk.see("[data-answer='end']", "end the turn")
    skipbo.answer(ada, "back")
    skipbo.tap(ada, skipbo.strip(ada, 2))
    yield walk.see("[data-enlarged='2']", "enlarged partner")
    for name in ("rules", "keys"):
        yield from walk.dialog(name)


def teaching(walk):
    (host,) = table = walk.keep(seated_table(walk.server, 1, "skipbo", teaching=True))
    for _ in range(SEATS - 1):
        host.do("add_bot", level="normal")
    start(table)
    walk.page.goto(f"/r/{host.code}?watch=1")
    yield walk.see(".open-hands", "teaching")


LEGS = [learning, hosting, teaching]
