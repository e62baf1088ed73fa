"""The fullest table fits every screen."""

from tests.browser.chromium import DESKTOP, PHONE, SMALL_PHONE

BIG_HAND = "R0 R1 R2 R6 R7 R9 RS RD Y0 Y5 Y7 Y9 YR G0 G1 G2 G6 GS B0 B1 B2 B9 BD W W4"
OTHER_HANDS = ["R3", "R4", "R8", "G3", "G4", "G5", "B3", "B4", "B5"]
SCREENS = [SMALL_PHONE, (360, 560), PHONE, (640, 300), DESKTOP]

# Each thing that a finger can't reach: too small, partly off the screen, or under something else.
OUT_OF_REACH = """() => [...document.querySelectorAll(".held, .action, .pile, .seat:not(.yours)")]
  .filter((thing) => {
    const box = thing.getBoundingClientRect();
    const found = document.elementFromPoint(box.left + 24, box.top + box.height / 2);
    return Math.min(box.width, box.height) < 43.5 || !thing.contains(found) ||
      box.left < 0 || box.top < 0 || box.right > innerWidth + 0.5 || box.bottom > innerHeight + 0.5;
  })
  .map((thing) => thing.ariaLabel ?? thing.innerText)"""
PAGE_SIZE = "() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]"


def test_ten_seats_and_25_cards_are_all_in_reach_without_scrolling(deal):
    ada, _ = deal(BIG_HAND, *OTHER_HANDS, size=DESKTOP)
    for width, height in SCREENS:
        ada.resize(width, height)
        assert ada.page.evaluate(OUT_OF_REACH) == [], f"at {width}x{height}"
        assert ada.page.evaluate(PAGE_SIZE) == [width, height]
