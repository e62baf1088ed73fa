"""Take the README's pictures of the table, from a real server.

From the checkout, with Pillow installed: .venv/bin/python -m scripts.screenshots
"""

from collections import Counter
from io import BytesIO
from pathlib import Path
from random import Random

from PIL import Image

from game.engines.uno.cards import DECK, codes
from tests.browser import uno
from tests.browser.chromium import DESKTOP, PHONE, Visitors, chromium
from tests.browser.person import Person
from tests.browser.tables import Table
from tests.support import ROOT
from tests.support.positions import query
from tests.support.server import Server

PICTURES = {"table-desktop.png": DESKTOP, "table-phone.png": PHONE}
HANDS = [
    "R2 R7 RS Y9 G4 G8 GR B3 BD W W4",
    "G6 Y3 Y4 B1 R9 RR",
    "B6 R1",
    "BR Y1 Y2 G2 R4",
    "W B7 B8 Y5",
]
MOVES = ["play G6", "play B6 uno", "draw", "play W red"]
DISCARD = "G1"


def draw_pile() -> list[str]:
    """The rest of the deck, under a card that can't be played."""
    named = Counter(" ".join([*HANDS, DISCARD, "Y8"]).split())
    rest = sorted((Counter(codes(DECK)) - named).elements())
    Random(0).shuffle(rest)
    return ["Y8", *rest]


def play_a_few_turns(host: Person) -> Table:
    table = Table(host, len(HANDS))
    table.start()
    table.arrange(hands=HANDS, discard=DISCARD, draw=" ".join(draw_pile()))
    # The log should not tell of the random deal that this position replaced.
    query(host.server, "UPDATE game_move SET events = '[]'")
    host.page.reload()
    uno.play(host, "G4")
    for seat, move in enumerate(MOVES, start=1):
        table.move(seat, move)
    table.sockets[1].do("chat", text="One card left!")
    table.sockets[0].do("chat", text="Somebody find a +4")
    host.page.locator(".flash.bubble").nth(1).wait_for()
    host.page.wait_for_function("() => !document.querySelector('.flash')")
    host.page.mouse.move(0, 0)
    return table


def save_small(png: bytes, path: Path) -> None:
    """In 256 colors, which halves the size."""
    picture = Image.open(BytesIO(png)).convert("RGB")
    palette = picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3)
    picture.quantize(palette=palette).save(path, optimize=True)


def main() -> None:
    with Server(RATE_LIMITS="off") as server, chromium() as browser:
        visit = Visitors(browser, server)
        for name, size in PICTURES.items():
            host, path = visit("Ada", size), ROOT / "docs" / "images" / name
            table = play_a_few_turns(host)
            save_small(host.page.screenshot(animations="disabled"), path)
            table.close()
            print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
