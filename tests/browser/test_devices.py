"""One person in several tabs or on another device, and several people in one browser."""

from playwright.sync_api import expect

from tests.browser import uno
from tests.browser.chromium import PHONE


def take_seat_by_pass(person, holder):
    """`person` opens the link that `holder` has on show."""
    picture = holder.dialog.get_by_role("img")
    expect(picture).to_have_js_property("complete", True)
    assert picture.evaluate("picture => picture.naturalWidth") > 0
    link = holder.page.get_by_label("Link to this seat", exact=True).input_value()
    person.page.goto(link[link.index("/r/") :])
    person.tap(person.page.locator("main form button.primary"))


def test_a_second_tab_shows_the_same_hand_and_either_can_move(deal):
    ada, table = deal("R1 R2 B3 B4", "R6 G1 G2")
    twin = ada.in_tab(ada.page.context.new_page())
    twin.page.goto(ada.page.url)
    twin.expect_hand("R1 R2 B3 B4")
    uno.play(twin, "R1")
    ada.expect_hand("R2 B3 B4")
    expect(ada.page.get_by_text("Let a bot play for")).to_have_count(0)
    table.move(1, "play R6")
    uno.play(ada, "R2")
    twin.expect_hand("B3 B4")


def test_a_second_tab_joins_as_another_player_and_both_play(visit):
    ada = visit("Ada")
    ada.create_room()
    with ada.page.context.expect_page() as opened:
        ada.tap(ada.link("Join as another player"))
    bo = ada.in_tab(opened.value, "Bo")
    bo.page.get_by_role("textbox").fill("Bo")
    bo.page.keyboard.press("Enter")
    expect(ada.seat_names).to_have_text(["Ada", "Bo"])

    ada.tap("Start")
    ada.reach(0)
    ada.arrange(hands=["R1 B2 B3", "R6 G1 G2"], discard="R5")
    uno.play(ada, "R1")
    bo.page.reload()
    bo.expect_hand("R6 G1 G2")
    uno.play(bo, "R6")
    uno.expect_top(ada, "R6")
    ada.expect_hand("B2 B3")


def test_a_public_room_offers_no_second_player(visit):
    ada = visit("Ada")
    ada.create_room(public="yes")
    ada.tap("Menu")
    expect(ada.dialog).to_contain_text("Move to another device")
    expect(ada.page.get_by_text("Join as another player")).to_have_count(0)


def test_a_player_moves_their_seat_to_another_browser_and_can_watch_from_the_old(visit, deal):
    ada, _ = deal("R1 R2 B3", "R6 G1 G2")
    laptop = visit("Ada")
    ada.open_menu("Move to another device")
    take_seat_by_pass(laptop, ada)
    laptop.expect_hand("R1 R2 B3")
    ada.expect_shut_out("Your seat has moved")
    uno.play(laptop, "R1")
    ada.tap(ada.link("Watch from here"))
    uno.expect_top(ada, "R1")
    expect(ada.hand).to_have_count(0)


def test_the_host_moves_the_seat_of_a_dead_phone_and_all_are_told(visit, deal):
    ada, table = deal("R1 R2 B3", "R6 G1 G2", turn=1)
    table.sockets[0].close()
    expect(ada.seat(1).get_by_role("img", name="Away")).to_be_visible()
    ada.manage("Bo", "Move to another device")
    spare = visit("Bo", PHONE)
    take_seat_by_pass(spare, ada)
    expect(ada.dialog).to_be_hidden()
    spare.expect_hand("R6 G1 G2")
    uno.play(spare, "R6")
    ada.open_chat()
    expect(ada.chat_lines).to_contain_text(["another device"])
