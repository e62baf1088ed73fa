"""What a Skip-Bo table says, how it sounds and what moves on it."""

import math

from playwright.sync_api import expect

from tests.browser import skipbo
from tests.browser.ears import WATCH_AUDIO, heard, listen
from tests.browser.flights import Flights, middle
from tests.browser.keys import Keys

UP_TO_10 = "1 2 3 4 5 6 7 8 9 10"

SWEPT = """(ms) => {
  const pile = document.querySelector(".sky > .swept");
  for (const animation of pile.getAnimations()) animation.currentTime = ms;
  const { x, y, width, height } = pile.getBoundingClientRect();
  return { at: [x + width / 2, y + height / 2], opacity: Number(getComputedStyle(pile).opacity) };
}"""


def test_a_screen_reader_hears_each_move_once_and_is_interrupted_once_a_turn(visit, seat_table):
    ada = visit("Ada")
    keys = Keys(ada)
    rules = {"partners": True, "bidirectional": True, "discard_to_partner": True, "hand_size": 3}
    table = seat_table(ada, 4, game="skipbo", **rules)
    table.start()
    table.arrange(
        hands=["11 W", "", "5", "4 7 7"],
        stocks=["12 9", "8 8", "6", "8 8"],
        builds=[UP_TO_10, "1 2 3 4 5"],
        discards=[["10 9"]],
        draw="3",
        turn=3,
    )
    keys.catch_up()

    table.move(3, "discard 4 d1.0")
    keys.hear(
        "Di discarded 4 on Bo's pile. You drew 3.",
        "Your turn: your stock card fits!",
        urgent=[
            (
                "Your turn. Your stock shows 12 (2 left)."
                " The piles need 11, 6, 1 or 12, 1 or 12. 4 playable cards."
            )
        ],
    )
    expect(skipbo.pile(ada, "b1")).to_have_accessible_name("Build pile 2, needs 6")
    expect(skipbo.pile(ada, "d0.0")).to_have_accessible_name(
        "Your discard pile 1, 9 on top of 10, 2 cards"
    )
    expect(ada.card("11").locator(".visually-hidden")).to_have_text("11, playable, 2 of 3")

    keys.press("2")
    keys.hear("11 selected. It fits build pile 1.")
    keys.press("a")
    keys.hear("You played 11 on pile 1.")
    keys.press("0")
    keys.hear("12 selected. It fits build piles 1, 3, and 4.")
    keys.press("d")
    keys.hear(
        "You played 12 from the stock onto pile 3. It runs down. Your stock shows 9 (1 left).",
        "Your turn: Cy's stock card fits!",
    )
    keys.press("z")
    keys.hear("6 selected. It fits build pile 2.")
    keys.press("s")
    keys.hear("You played 6 from Cy's stock onto pile 2. Cy's stock is empty.")
    keys.press("2")
    keys.skip_to("Wild selected. It fits build piles 1, 2, 3, and 4.")
    keys.press("a")
    keys.hear("You played Wild as 12 on pile 1. Pile 1 is complete.")
    expect(ada.status).to_have_text("Nothing fits: discard to end your turn")
    keys.press("i")
    keys.hear(
        "The piles need 1 or 12, 7, 11, 1 or 12. Pile 3 runs down. Your turn. No playable cards."
        " Your stock shows 9 (1 left). You hold 3. Discards: 9. 0 cards in the draw pile."
    )
    keys.press("1")
    keys.hear("3 selected. It fits no build pile.")
    keys.press("w")
    keys.hear(
        "You discarded 3. The set-aside cards were shuffled into a new draw pile. Bo drew 3 cards."
    )

    table.arrange(hands=[""] * 4, stocks=["5", "5", "5", "5"], turn=1)
    keys.catch_up()
    for seat, name in ((1, "Bo"), (2, "Cy")):
        table.move(seat, "pass")
        keys.hear(f"{name} passed.")
    table.move(3, "pass")
    keys.hear(
        "Di passed.",
        urgent=[
            (
                "Your turn. Your stock shows 5 (1 left). Every pile needs 1 or 12."
                " Nothing to play, so pass."
            )
        ],
    )
    keys.press("p")
    keys.hear(
        "You passed. Stalemate. You, Bo, Cy, and Di share the round, with the fewest stock cards."
        " You, Bo, Cy, and Di share the win."
    )


def test_cards_fly_and_sound_and_a_finished_pile_keeps_its_moment(visit, seat_table):
    ada = visit("Ada")
    page = ada.page
    page.add_init_script(WATCH_AUDIO)
    table = seat_table(ada, 2, game="skipbo")
    flights = Flights(page)
    table.start()
    assert 600 < max(card["delay"] + card["duration"] for card in flights.cards()) < 1500
    flights.finish()

    def place(name):
        return middle(page.locator(f"[data-pile='{name}'] .slot").last)

    position = {"stocks": ["9 9", "12 7 7"], "builds": [UP_TO_10 + " W"], "turn": 1}
    table.arrange(hands=["2 2 6", "1 4 4 4 4"], draw="8 8", **position)
    listen(ada, page.locator("[data-pile='draw']"))
    build, bo = place("b0"), middle(ada.seat(1).locator(".portrait"))

    table.move(1, "play s1 b0")
    played, turned = flights.cards()
    assert (played["start"], played["end"], played["duration"]) == (place("s1"), build, 260)
    assert (turned["end"], turned["turns"]) == (place("s1"), True)
    expect(ada.seat(1).locator(".float")).to_have_text("\N{MINUS SIGN}1")
    assert heard(ada) == "play complete progress"

    # The next card lands there at once, and the 12 still has its 500 ms.
    table.move(1, "play 1 b0")
    assert flights.cards()[-1]["start"] == bo
    expect(page.locator(".swept text")).to_have_text("12")
    assert page.evaluate(SWEPT, 259)["opacity"] == 0
    for ms in (260, 760):
        assert page.evaluate(SWEPT, ms) == {"at": build, "opacity": 1}
    assert page.evaluate(SWEPT, 1099)["at"] == place("aside")
    flights.finish()

    table.move(1, "discard 4 d1.2")
    discarded, first, second = flights.cards()
    assert (discarded["start"], discarded["end"]) == (bo, place("d1.2"))
    assert (first["start"], second["end"]) == (place("draw"), middle(ada.card("8")))
    assert second["delay"] - first["delay"] == 70
    assert heard(ada) == "play buzz discard draw turn"
    flights.finish()

    twin = middle(ada.hand.first)
    skipbo.tap(ada, ada.hand.first)
    skipbo.tap(ada, skipbo.pile(ada, "b0"))
    ada.expect_hand("2 6 8 8")
    assert [card["start"] for card in flights.cards()] == [twin]
    assert heard(ada) == "play", "the chime came once, as the turn began"
    flights.finish()

    skipbo.move(ada, "discard 6 d0.3", "mouse")
    dropped, *_drawn = flights.cards()
    assert math.dist(dropped["start"], dropped["end"]) < 50, "it goes on from where it was let go"
    flights.finish()

    page.emulate_media(reduced_motion="reduce")
    table.arrange(hands=["2", "1"], **position)
    table.move(1, "play s1 b0")
    assert flights.cards() == []
    assert page.evaluate(SWEPT, 500) == {"at": build, "opacity": 1}
    assert page.evaluate(SWEPT, 839)["at"] == build

    page.reload()
    ada.expect_hand("2")
    assert flights.cards() == []
    expect(flights.aloft).to_have_count(0)
