"""A host's rule sets, and quick play, through the page."""

from playwright.sync_api import expect

from tests.browser import uno
from tests.browser.chromium import SMALL_PHONE
from tests.browser.walk.hosts import unlist_rooms, wait_out_the_offer


def test_a_host_saves_new_house_rules_and_a_friend_plays_by_their_link(visit):
    ada, bo = visit("Ada", SMALL_PHONE), visit("Bo", SMALL_PHONE)
    ada.post_room()
    ada.tap(ada.page.locator(".rules-summary"))
    ada.fill_settings(preset="gentle", hand_limit=10, multi_play=True)
    ada.tap(ada.dialog.locator("summary", has_text="Playing cards"))
    expect(ada.dialog.locator("[data-changed=multi_play]")).to_be_visible()
    expect(ada.dialog.locator("[data-changed=jump_in]")).to_be_hidden()

    ada.fill_settings(**{"set-name": "Cousins"})
    ada.page.keyboard.press("Enter")
    expect(ada.dialog.get_by_role("radio", name="Cousins")).to_be_checked()
    address = ada.link("Get its link").get_attribute("href")
    ada.tap("Save")
    expect(ada.page.locator(".rules-summary")).to_contain_text("Several of a number")

    ada.page.goto(address)
    ada.tap("Copy")
    expect(ada.button("Copied")).to_be_visible()
    bo.page.goto(ada.page.get_by_label("Link to these rules").input_value())
    expect(bo.page.get_by_role("heading", level=1)).to_have_text("Cousins")
    bo.give_name()
    bo.tap("Start a room")
    expect(bo.page.locator(".rules-summary")).to_contain_text("Hand limit: 10")

    bo.page.get_by_label("Bot level").select_option("random")
    bo.tap("Add bot")
    expect(bo.seat(1)).to_contain_text("Easy")
    bo.tap("Start")
    expect(bo.hand.nth(4)).to_be_visible()
    bo.arrange(hands=["B1 B2 B3 B4 B6 G1 G2 G3 G4 G6", "Y7 Y8"], discard="R5", draw="Y1 Y2 Y3")
    bo.tap(uno.action(bo, "draw"))
    expect(bo.sheet).to_be_visible()


def test_two_strangers_meet_by_quick_play_and_the_second_starts_with_bots(visit, server):
    unlist_rooms(server)
    ada, bo = visit("Ada", SMALL_PHONE), visit("Bo", SMALL_PHONE)
    for person in (ada, bo):
        person.page.goto("/")
        person.give_name()
    for person in (ada, bo):
        tile = person.page.get_by_role("region", name="UNO")
        person.tap(tile.get_by_role("button", name="Quick play"))
    expect(ada.seat_names).to_have_count(2)
    assert ada.code == bo.code

    wait_out_the_offer(server, bo.code, but=3)
    bo.tap("Start with 2 bots")
    for person in (ada, bo):
        expect(person.hand.nth(6)).to_be_visible()
