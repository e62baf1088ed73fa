"""Every kind of move, made through the page."""

from playwright.sync_api import expect

from tests.browser import uno
from tests.browser.chromium import DESKTOP, PHONE
from tests.browser.clock import stopped_clock
from tests.browser.keys import strike_twice


def test_a_tap_selects_and_a_second_tap_plays(deal):
    ada, _ = deal("W B2 R9 R1", "G1 G2")
    ada.expect_hand("R1 R9 B2 W")
    expect(ada.status).to_have_text("Your turn: red or a 5")
    uno.tap_card(ada, "R9")
    expect(ada.status).to_have_text("Tap again to play Red 9")
    uno.tap_card(ada, "R9")
    ada.expect_hand("R1 B2 W")
    uno.expect_top(ada, "R9")
    expect(ada.status).to_have_text("Bo's turn")


def test_a_drag_to_the_table_plays_and_so_does_one_tap_once_it_is_set(deal):
    ada, table = deal("R1 R2 R3 R4", "R6 G1 G2", size=DESKTOP)
    ada.card("R1").drag_to(uno.top_card(ada), source_position=uno.CARD_EDGE)
    uno.expect_top(ada, "R1")
    table.move(1, "play R6")

    ada.open_menu("Play with one tap")
    ada.close_dialog()
    uno.tap_card(ada, "R2")
    uno.expect_top(ada, "R2")


def test_a_refused_card_stays_in_hand_and_the_status_says_why(deal):
    ada, table = deal("R1 B2 B3", "G1 G2")
    uno.tap_card(ada, "B2")
    expect(ada.status).to_have_text("Needs red or a 5.")
    table.arrange(hands=["R1 B2 B3", "G1 G2"], discard="R5", turn=1)
    uno.tap_card(ada, "R1")
    expect(ada.status).to_have_text("It's not your turn.")
    ada.expect_hand("R1 B2 B3")


def test_a_wild_asks_for_a_color_and_a_second_tap_cancels(deal):
    ada, _ = deal("W B2 B3", "G1 G2")
    uno.tap_card(ada, "W")
    expect(uno.color_picker(ada).locator("[data-color='blue']")).to_contain_text("2 cards")
    uno.tap_card(ada, "W")
    expect(uno.color_picker(ada)).to_be_hidden()
    uno.play(ada, "W", "blue")
    uno.expect_top(ada, "W", "blue")


def test_a_double_tap_neither_undoes_itself_nor_lands_on_what_it_uncovers(visit, deal):
    ada = visit("Ada", PHONE)
    ada.page.clock.install()
    deal("W B2", "G1 G2", host=ada, discard="W")
    with stopped_clock(ada.page):
        uno.choose_color(ada, "red")
        uno.expect_top(ada, "W", "red")
        expect(ada.page.locator("[data-stock]")).to_be_disabled()

        for target in (uno.action(ada, "uno"), ada.card("W")):
            ada.tap(target)
            ada.tap(target, force=True)
            expect(target).to_have_attribute("aria-pressed", "true")


def test_enter_struck_twice_names_neither_a_color_nor_a_seat(deal):
    ada, _ = deal("R7 B2 W", "G1 G2", "Y7 Y9", rules={"seven_swap": True}, size=DESKTOP)
    for code, question in {"R7": "Tap a player to swap hands", "W": "Choose a color"}.items():
        ada.card(code).focus()
        strike_twice(ada, "Enter", "\r")
        expect(ada.status).to_have_text(question)
        ada.page.keyboard.press("Escape")
    ada.page.keyboard.press("Enter")
    ada.page.keyboard.press("ArrowRight")
    ada.page.keyboard.press("Enter")
    uno.expect_top(ada, "W", "yellow")
    ada.expect_hand("R7 B2")


def test_a_tap_that_slides_a_little_still_selects(deal):
    ada, _ = deal("R1 R2", "G1 G2", size=DESKTOP)
    card = ada.card("R2")
    card.drag_to(card, source_position={"x": 40, "y": 40}, target_position={"x": 52, "y": 40})
    expect(ada.status).to_have_text("Tap again to play Red 2")


def test_the_first_player_names_the_color_of_an_opening_wild_and_then_plays(deal):
    ada, _ = deal("G3 B2 B3", "G1 G2", discard="W")
    expect(ada.status).to_have_text("Choose the first color")
    uno.choose_color(ada, "green")
    uno.expect_top(ada, "W", "green")
    uno.play(ada, "G3")
    ada.expect_hand("B2 B3")


def test_a_seven_swaps_with_the_tapped_seat_and_can_carry_a_call(deal):
    ada, _ = deal("R7 B1 B2 B3", "G1 G2", "Y9", rules={"seven_swap": True})
    ada.tap(uno.action(ada, "uno"))
    uno.tap_card(ada, "R7")
    expect(ada.status).to_have_text("Tap a player to swap hands")
    ada.tap("Swap hands with Cy, 1 card")
    ada.expect_hand("Y9")
    uno.expect_card_count(ada, 2, 3)
    expect(ada.latest).to_contain_text("You called UNO!")


def test_a_challenge_shows_the_bluffers_hand_until_it_is_dismissed(deal):
    ada, table = deal("B1 B2 W", "W4 R3 G1", turn=1)
    table.move(1, "play W4 blue")
    expect(ada.status).to_have_text("Challenge or take 4")
    uno.press(ada, "challenge")
    expect(ada.latest).to_have_text("You challenged Bo. It was a bluff! Bo took 4 cards.")
    uno.expect_card_count(ada, 1, 6)

    shown = ada.page.get_by_role("region", name="Bo was holding")
    expect(shown).to_be_visible()
    # It steps aside for the color picker.
    uno.play(ada, "W", "red")
    expect(shown.get_by_role("img")).to_have_count(2)
    expect(shown.get_by_role("img", name="Red 3")).to_be_visible()
    ada.tap("Close")
    expect(shown).to_be_hidden()


def test_an_armed_call_goes_with_the_play(deal):
    ada, _ = deal("R1 B2", "G1 G2")
    ada.tap(uno.action(ada, "uno"))
    expect(uno.action(ada, "uno")).to_have_attribute("aria-pressed", "true")
    uno.play(ada, "R1")
    expect(ada.latest).to_have_text("You played Red 1. You called UNO!")


def test_a_call_can_follow_the_play(deal):
    ada, _ = deal("R1 B2", "G1 G2")
    uno.play(ada, "R1")
    expect(ada.status).to_have_text("One card left: call UNO!")
    uno.press(ada, "uno")
    expect(ada.latest).to_have_text("You called UNO!")


def test_a_silent_player_is_caught_and_takes_two(deal):
    ada, table = deal("B1 B2", "R1 G2", "G3 G4", turn=1)
    expect(uno.action(ada, "catch")).to_be_disabled()
    table.move(1, "play R1")
    expect(ada.status).to_have_text("Bo hasn't called UNO. Catch them!")
    # A catch in the first second is refused, and locks the button for a while.
    ada.tap(uno.action(ada, "catch"))
    ada.page.locator("[data-action='catch'].idle").wait_for()
    if "caught" not in ada.latest.inner_text():
        uno.press(ada, "catch")
    uno.expect_card_count(ada, 1, 3)


def test_a_twin_jumps_in_with_one_tap(deal):
    ada, table = deal("R3 B1 B2", "R3 G1 G2", "Y7 Y9", rules={"jump_in": True}, turn=1)
    table.move(1, "play R3")
    expect(ada.status).to_have_text("Cy's turn. You can jump in!")
    uno.tap_card(ada, "R3")
    ada.expect_hand("B1 B2")
    expect(ada.status).to_have_text("Bo's turn")


def test_a_penalty_is_stacked_and_then_taken(deal):
    ada, table = deal("GD B1 B2", "RD BD G1 G2", rules={"stacking": "same"}, turn=1)
    table.move(1, "play RD")
    expect(ada.status).to_have_text("Stack one or take 2")
    uno.play(ada, "GD")
    expect(ada.status).to_have_text("Bo faces +4")
    table.move(1, "play BD")
    expect(uno.action(ada, "draw")).to_have_text("Take 6")
    uno.press(ada, "draw")
    ada.expect_hand("Y1 Y2 Y3 Y4 Y6 Y8 B1 B2")


def test_a_drawn_card_is_dotted_and_can_be_kept_by_passing(deal):
    ada, _ = deal("B1 B2", "G1 G2", draw="R9 Y1")
    ada.tap("Draw pile, 2 cards")
    expect(ada.status).to_have_text("Play Red 9 or pass")
    expect(ada.card("R9")).to_contain_class("fresh")
    ada.tap("Pass")
    expect(ada.status).to_have_text("Bo's turn")
    ada.expect_hand("R9 B1 B2")
