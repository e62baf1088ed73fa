"""UNO's screens, and with them those that every room has."""

from tests.browser import uno
from tests.browser.tables import NAMES
from tests.browser.walk import room
from tests.support.client import Guest, seated_table, start
from tests.support.positions import set_position


def looking_on(walk):
    ada, *_ = shown = start(walk.keep(seated_table(walk.server, 3)))
    position = {"hands": ["R1", "G1 W", "Y7"], "discard": "R5", "draw": "Y1"}
    set_position(shown, **position)
    walk.page.goto(f"/r/{ada.code}/tv")
    yield walk.see("[data-top='R5']", "TV")
    ada.move("play R1")
    yield walk.see("[data-round-end]", "TV at the round's end")
    set_position(shown, **position)
    walk.page.goto(f"/r/{ada.code}")
    walk.page.locator("[name='name']").fill(walk.ada.name)
    walk.tap("button[name='watch']")
    yield walk.see(".room.watching [data-top]", "watcher")
    ada.do("remove", player=ada.until(lambda: ada.room["watchers"])[0]["id"])
    yield walk.see(".doorstep h1", "closed")
    teachers = start(walk.keep(seated_table(walk.server, 3, teaching=True)))
    walk.page.goto(f"/r/{teachers[0].code}?watch=1")
    yield walk.see(".room.watching [data-top]", "teaching")


def learning(walk):
    yield walk.go("/games/uno/rules", "how to play")
    walk.page.goto("/games/uno/guide")
    yield walk.see("[data-hand]", "guided hand")
    walk.page.locator("#finale").evaluate("finale => finale.showModal()")
    yield "end of the guided hand"


def hosting(walk):
    walk.page.goto("/games/uno/new?seven_swap=true")
    walk.unfold()
    yield "new room"
    walk.tap("main .form-foot [type='submit']")
    yield walk.see(".room.waiting", "waiting room, alone")
    code = walk.ada.code
    bo, _ = others = walk.keep([Guest(walk.server, it).join(code) for it in ("Bo", "Cy")])
    bo.do("chat", text="123")
    yield walk.see("[data-seat='2']", "waiting room")
    yield from room.waiting(walk)
    yield from _playing(walk, others)
    yield from room.in_a_match(walk)
    for name, points in {"round end": 0, "match end": 499}.items():
        _arrange(walk, others, ["GS BD W", "R3", "B3 G2"], turn=1, scores=[0, points, 0])
        walk.ada.reach(bo.move("play R3")["version"])
        yield walk.see("[data-round-end]", name)


def _playing(walk, others):
    walk.tap("[data-does='start']")
    walk.ada.reach(0)
    _arrange(walk, others, ["R1 R7 GS BD W", "R3 G1", "B3 W4 G2"], turn=2)
    yield "table, off turn"
    walk.ada.reach(others[1].move("play W4 red")["version"])
    yield "table, facing a +4"
    uno.press(walk.ada, "challenge")
    yield walk.see(".challenged", "challenged hand")
    walk.page.keyboard.press("Escape")
    _arrange(walk, others, ["R1 R7 GS BD W", "R3 G1", "B3 G2"])
    yield "table, on turn"
    uno.tap_card(walk.ada, "W")
    yield walk.see(".color-picker", "color picker")
    uno.tap_card(walk.ada, "R7")
    yield walk.see(".seat-action >> nth=0", "choosing a seat")
    uno.tap_card(walk.ada, "GS")
    yield walk.see(".status .refused", "refusal")


def _arrange(walk, others, hands, **setup):
    usual = {"hands": hands, "discard": "R5", "draw": "Y1 Y2 Y3 Y4 Y6 Y8"}
    walk.ada.reach(set_position(others, **usual | setup))


def house_rules(walk):
    rules = dict.fromkeys(("multi_play", "must_play", "partners", "play_on", "elimination"), True)
    code = walk.ada.post_room(**rules, hand_limit=8, time_limit=15)
    others = walk.keep([Guest(walk.server, name).join(code) for name in NAMES[:7]])
    walk.see("[data-seat='7']", "waiting room")
    walk.tap("[data-does='start']")
    walk.ada.reach(0)
    out = {"finished": [1], "eliminated": [3]}
    _arrange(walk, others, ["R3 G3 B3", "", "G0 G1 G2 G4 G5 G6 G7", "", "B1", "", "B2", ""], **out)
    for card in ("R3", "G3"):
        uno.tap_card(walk.ada, card)
    yield walk.see(".several", "several cards, with seats that are out")
    uno.tap_card(walk.ada, "B3")
    walk.tap("[data-play]")
    yield walk.see("[data-round-end]", "round end with places")


LEGS = [looking_on, learning, hosting, house_rules]
