"""Take the README's pictures of the table, from a real server.

From the checkout, with Pillow installed: .venv/bin/python -m scripts.screenshots
"""

from collections import Counter
from io import BytesIO
from pathlib import Path
from random import Random

from PIL import Image

from game.engines.uno.cards import DECK, codes
from tests.browser import skipbo, uno
from tests.browser.chromium import DESKTOP, PHONE, Visitors, chromium
from tests.browser.person import Person
from tests.browser.tables import Table
from tests.support import ROOT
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


PICTURES = {"table-desktop.png": (DESKTOP, play_uno), "table-phone.png": (PHONE, play_skipbo)}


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
            table = play(host)
            save_small(host.page.screenshot(animations="disabled"), path)
            table.close()
            print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
