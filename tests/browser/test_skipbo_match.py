"""A whole game of Skip-Bo, online."""

import json
from itertools import cycle
from random import Random

from playwright.sync_api import expect

from game.engines.catalog import GAMES
from game.engines.core import Sight
from game.engines.replay import replay
from tests.browser import skipbo
from tests.browser.chromium import PHONE
from tests.support.client import seated_table, start
from tests.support.positions import set_position


def best_move(room, state, chance):
    sight = Sight(room["rules"], room["seat"], state["view"], state["legal"])
    return GAMES["skipbo"].bots["normal"](sight, chance)


def test_partners_play_from_the_deal_to_the_end_by_tap_mouse_touch_and_keys(visit, seat_table):
    ada = visit("Ada", PHONE)
    frames = {}

    def keep(frame):
        message = json.loads(frame)
        frames[message["type"]] = message

    ada.page.on("websocket", lambda socket: socket.on("framereceived", keep))
    table = seat_table(ada, 4, game="skipbo", partners=True, stock_size=5)
    table.start()
    bo, chance, ways, made = table.sockets[0], Random(0), cycle(skipbo.WAYS), []
    bo.reach(0)

    while (turn := bo.view["turn"]) is not None:
        version = bo.version
        if turn == 0:
            ada.reach(version)
            made.append(best_move(frames["room"], frames["state"], chance))
            skipbo.move(ada, made[-1], next(ways))
        else:
            mover = table.sockets[turn - 1]
            mover.reach(version)
            mover.move(best_move(mover.room, mover.state, chance))
        bo.reach(version + 1)

    winners = bo.view["winners"]
    heading = {(0, 2): "You and Cy win the match!", (1, 3): "Bo and Di win the match!"}
    expect(ada.sheet.get_by_role("heading")).to_have_text(heading[tuple(winners)])

    record = ada.page.request.get(f"/api/v1/matches/{bo.state['match']}/record")
    assert [line[2:] for line in record.json()["moves"] if line.startswith("0 ")] == made
    replayed = replay(record.body())
    assert replayed["ok"]
    assert replayed["position"]["winners"] == winners
    assert replayed["position"]["scores"] == bo.view["scores"]


def test_a_rematch_with_other_seats_is_never_drawn_on_the_old_table(visit, server):
    ada, bo, *leavers = table = start(seated_table(server, 4, game="skipbo"))
    wen = visit("Wen", PHONE).join(ada.code)
    set_position(table, hands=["5"] * 4, stocks=["1", "9", "9", "9"], turn=0)
    ada.move("play s0 b0")
    for socket in leavers:
        socket.do("leave")
    expect(wen.sheet).to_contain_text("You are first in the queue.")
    for socket in (ada, bo):
        socket.do("next")
    expect(wen.hand).to_have_count(5)
    expect(wen.page.locator("[data-zone='seats'] [data-seat]")).to_have_count(2)
