"""Take the README's pictures of the games, from a real server.

From the checkout, with Pillow installed: .venv/bin/python -m scripts.screenshots
"""

from collections import Counter
from contextlib import closing
from io import BytesIO
from math import hypot
from pathlib import Path
from random import Random

from PIL import Image
from playwright.sync_api import Page

from game.engines.uno.cards import DECK, codes
from tests.browser import skipbo, uno
from tests.browser.arena import Fighter
from tests.browser.arena_stage import Staged
from tests.browser.chromium import DESKTOP, PHONE, Visitors, chromium
from tests.browser.line import Line
from tests.browser.person import Person
from tests.browser.tables import Table
from tests.support import ROOT
from tests.support.client import Guest
from tests.support.positions import forget_the_deal
from tests.support.server import Server

HANDS = [
    "R2 R7 RS Y9 G4 G8 GR B3 BD W W4",
    "G6 Y3 Y4 B1 R9 RR",
    "B6 R1",
    "BR Y1 Y2 G2 R4",
    "W B7 B8 Y5",
]
MOVES = ["play G6", "play B6 uno", "draw", "play W red"]
DISCARD = "G1"

PARTNERS = {
    "hands": ["3 5 8 W", "2 7 9", "4 10", "6 7 11 12"],
    "stocks": ["6 2 2 2 4 4 8", "11 3 3 3 2 4 8 8 1", "W 4 3 2 8", "2 8 1 1 W W W 5"],
    "discards": [
        ["12 11 10 9", "7 7", "W 4", "2"],
        ["10 9", "5", "12 12", "3"],
        ["9 8 7", "11 11", "6", "12 10 1"],
        ["8", "6 5", "", "10 10"],
    ],
    "builds": ["1 2 3 4", "12 11 10 W", "1 W 3 4 5 6", "1"],
    "down": [1],
    "draw": "1 5 6 7 9 11 W " * 3,
    "aside": "1 2 3 4 5 6 7 8 9 10 11 12",
    "turn": 3,
}

# Each is x, z, HP and score. The first is the one who plays.
FIGHTERS = [
    (0, 0, 80, 60),
    (4.2, -2.2, 100, 40),
    (-3.2, 1.2, 55, 70),
    (-6.4, -2, 90, 20),
    (7.6, -1.6, 35, 30),
]
ORCS = [(1.9, 1.1), (-1.7, -2.4), (2, -6.5), (-6, -11)]
ORBS = [(-5.5, 3), (-11, -6), (-1, -11), (11, -10)]
# Without a graphics card the picture is seconds behind the HUD. Each frame ends with a flush.
DRAW_TEN_FRAMES = """() => new Promise((done) => {
  const gl = WebGL2RenderingContext.prototype, { flush } = gl;
  let left = 10;
  gl.flush = function () { flush.call(this); if (--left === 0) done(); };
})"""


def draw_pile() -> list[str]:
    """The rest of the deck, under a card that can't be played."""
    named = Counter(" ".join([*HANDS, DISCARD, "Y8"]).split())
    rest = sorted((Counter(codes(DECK)) - named).elements())
    Random(0).shuffle(rest)
    return ["Y8", *rest]


def start_from(table: Table, **setup: object) -> None:
    table.start()
    table.arrange(**setup)
    forget_the_deal(table.host.server, table.code)
    table.host.page.reload()
    table.host.reach(0)


def play_uno(host: Person) -> Table:
    table = Table(host, len(HANDS))
    start_from(table, hands=HANDS, discard=DISCARD, draw=" ".join(draw_pile()))
    uno.play(host, "G4")
    for seat, move in enumerate(MOVES, start=1):
        table.move(seat, move)
    table.sockets[1].do("chat", text="One card left!")
    table.sockets[0].do("chat", text="Somebody find a +4")
    host.page.locator(".flash.bubble").nth(1).wait_for()
    host.page.wait_for_function("() => !document.querySelector('.flash')")
    host.page.mouse.move(0, 0)
    return table


def play_skipbo(host: Person) -> Table:
    table = Table(host, 4, game="skipbo", partners=True)
    start_from(table, **PARTNERS)
    table.move(3, "play s3 b3")
    table.move(3, "discard 12 d3.2")
    skipbo.move(host, "play 5 b0")
    host.page.wait_for_function("() => !document.querySelector('.flash, .flying')")
    return table


def stage_arena(host: Person) -> Page:
    ada, line = Fighter.of(host, scene=True), Line(host.page)
    code = Guest(host.server, "Hana").create_room("arena", rules={"min_players": 2})
    ada.page.goto(f"/r/{code}?quality=high")
    ada.send_form("knight")
    sim = Staged(line, rivals=len(FIGHTERS) - 1, duration_seconds=150).sim
    players = list(sim.players.values())
    for player, (x, z, hp, score) in zip(players, FIGHTERS, strict=True):
        player.x, player.z, player.hp, player.score, player.immunity = x, z, hp, score, 0
    for thing, (x, z) in [*zip(sim.enemies, ORCS, strict=True), *zip(sim.orbs, ORBS, strict=False)]:
        thing.x, thing.z = x, z
    for one in [*players[1:], *sim.enemies]:
        distance = hypot(one.x, 3 - one.z)
        one.face_x, one.face_z = -one.x / distance, (3 - one.z) / distance
    players[1].effects["shield"] = 200
    sim.power_ups[2].x, sim.power_ups[2].z = 4, 3
    ada.wait_for_spot("x === 0 && z === 0")
    ada.page.evaluate(DRAW_TEN_FRAMES)
    return ada.page


PICTURES = {
    "table-desktop.png": (DESKTOP, play_uno),
    "table-phone.png": (PHONE, play_skipbo),
    "arena.png": (DESKTOP, stage_arena),
}


def save_small(png: bytes, path: Path) -> None:
    """In 256 colors, which halves the size."""
    picture = Image.open(BytesIO(png)).convert("RGB")
    palette = picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3)
    picture.quantize(palette=palette).save(path, optimize=True)


def main() -> None:
    with Server(RATE_LIMITS="off") as server, chromium() as browser:
        visit = Visitors(browser, server)
        for name, (size, play) in PICTURES.items():
            host, path = visit("Ada", size), ROOT / "docs" / "images" / name
            with closing(play(host)):
                save_small(host.page.screenshot(animations="disabled"), path)
            print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
