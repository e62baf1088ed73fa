"""Cards fly from their owners, and never get in the way."""

import pytest

from tests.browser import uno
from tests.browser.flights import Flights, middle
from tests.browser.person import AT_REST

HIDDEN_CARDS = """() => [...document.querySelectorAll("[data-card], .discard")]
  .filter((card) => getComputedStyle(card).opacity !== "1").length"""


def test_cards_fly_between_their_owners_and_the_piles(visit, seat_table):
    table = seat_table(visit("Ada"), 3, seven_swap=True)
    ada, flights = table.host, Flights(table.host.page)
    table.start()
    assert 700 < max(card["delay"] + card["duration"] for card in flights.cards()) < 1500
    flights.finish()

    table.arrange(hands=["R1 R1 R7 B2", "R3 G1 G2", "RD G3 G4"], discard="R5", draw="Y1 Y2")
    stock, discard = (middle(ada.page.locator(pile)) for pile in ("[data-stock]", "[data-top]"))
    bo = middle(ada.seat(1).locator(".portrait"))
    # The first of two twins is dropped on Bo's seat.
    ada.hand.first.drag_to(ada.seat(1).locator(".portrait"))
    uno.expect_top(ada, "R1")
    (played,) = flights.cards()
    assert (played["start"], played["end"], played["duration"]) == (bo, discard, 260)
    flights.finish()

    table.move(1, "play R3")
    (played,) = flights.cards()
    assert (played["start"], played["end"]) == (bo, discard)

    # The next move doesn't wait for that card to land.
    table.move(2, "play RD")
    _, first, second = flights.cards()
    assert (first["start"], first["end"], first["turns"]) == (stock, middle(ada.card("Y1")), True)
    assert second["delay"] - first["delay"] == 70
    flights.finish()

    table.arrange(hands=["B1 B2", "G1 G2", "G4"], discard="Y1 Y2 R5", draw="")
    uno.press(ada, "draw")
    *shuffled, drawn = flights.cards()
    assert [(card["start"], card["end"]) for card in shuffled] == [(discard, stock)] * 5
    assert drawn["start"] == stock
    flights.finish()

    table.arrange(hands=["R7 B1 B2", "G1 G2 G3", "G4"], discard="R5")
    uno.tap_card(ada, "R7")
    ada.tap(ada.seat(1).get_by_role("button"))
    ada.expect_hand("G1 G2 G3")
    _, *swapped = flights.cards()
    assert [card["end"] for card in swapped[:2]] == [bo] * 2
    assert [card["start"] for card in swapped[2:]] == [bo] * 3
    assert swapped[-1]["delay"] + swapped[-1]["duration"] - swapped[0]["delay"] == pytest.approx(
        600
    )


def test_flights_take_no_tap_and_leave_nothing_behind(deal):
    ada, table = deal("B1 B2", "R1 R2 G1 G2", draw="R9 Y1 Y2")
    ada.page.evaluate(AT_REST)
    flights = Flights(ada.page)
    uno.press(ada, "draw")
    flights.seek(250)
    assert ada.page.evaluate(HIDDEN_CARDS) == 1
    uno.play(ada, "R9")
    assert len(flights.cards()) == 1

    ada.page.set_viewport_size({"width": 844, "height": 390})
    flights.aloft.first.wait_for(state="detached")
    assert ada.page.evaluate(HIDDEN_CARDS) == 0

    ada.page.reload()
    ada.expect_hand("B1 B2")
    assert flights.cards() == []

    ada.page.emulate_media(reduced_motion="reduce")
    table.move(1, "play R1")
    assert flights.cards() == []
    assert ada.page.evaluate(HIDDEN_CARDS) == 1, "the card fades in"
    flights.finish()
    assert ada.page.evaluate(HIDDEN_CARDS) == 0
