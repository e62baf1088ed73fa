"""A player watches a match again, shares it with a stranger, and downloads it."""

import json
import re

from playwright.sync_api import expect

from tests.browser import uno
from tests.browser.chromium import DESKTOP


def expect_step(person, number):
    expect(person.room).to_have_attribute("data-version", str(number))


def test_a_player_replays_shares_and_downloads_a_private_match(deal, visit):
    ada, table = deal("R1 R2", "R6 G1 G2", rules={"target": 0})
    uno.play(ada, "R1")
    ada.reach(2)
    table.move(1, "play R6")
    uno.play(ada, "R2")
    ada.reach(4)
    page, address = ada.page, f"/matches/{table.sockets[0].state['match']}/replay"
    view, slider = page.get_by_label("Whose cards to show"), page.get_by_role("slider")

    page.goto(f"{address}?at=1")
    ada.expect_hand("R1 R2")
    ada.tap("Next move")
    expect(ada.status).to_have_text("You played Red 1.")
    expect(page.locator("[data-voice='polite']")).to_contain_text("You played red 1")
    ada.tap(ada.card("R2"), force=True)
    expect(ada.status).to_have_text("This is a replay, so nothing can be played.")
    ada.tap("Previous move")
    ada.expect_hand("R1 R2")
    expect(ada.status).not_to_contain_text("nothing can be played")

    view.select_option(label="Bo's view")
    ada.expect_hand("R6 G1 G2")
    view.select_option(label="No hands")
    expect(ada.hand).to_have_count(0)
    view.select_option(label="All hands")
    expect(page.locator("[data-open-hand] .card")).to_have_count(5)
    slider.fill("3")
    expect(ada.status).to_have_text("Bo played Red 6.")
    expect(page).to_have_url(re.compile(r"\?at=3&view=all$"))
    page.reload()
    expect(slider).to_have_attribute("aria-valuetext", "Move 3 of 4")
    expect(view).to_have_value("all")

    for key, step in [("ArrowLeft", 2), ("PageUp", 1), ("End", 4), ("Home", 0), ("PageDown", 1)]:
        page.keyboard.press(key)
        expect_step(ada, step)
    page.get_by_label("Playback speed").select_option("8")
    ada.tap("Play")
    expect(ada.status).to_have_text("Ada wins the match!")
    expect(ada.button("Play")).to_be_visible()

    stranger = visit("Zed", DESKTOP)
    assert stranger.page.request.get(address).status == 403
    ada.tap("Share")
    ada.tap("Make a link")
    ada.tap(ada.dialog.get_by_role("switch"))
    link = page.get_by_label("Replay link").input_value()
    stranger.page.goto(link)
    expect(stranger.page.locator(".side-log")).to_contain_text("Bo played Red 6.")
    stranger.tap("Share")
    expect(stranger.button("Stop sharing")).to_have_count(0)
    with stranger.page.expect_download() as download:
        stranger.tap(stranger.link("Download the record"))
    assert re.fullmatch(r"uno-[-\d]{10}-match-\d+\.json", download.value.suggested_filename)
    assert json.loads(download.value.path().read_text())["moves"][-1] == "0 play R2"

    ada.tap("Stop sharing")
    expect(ada.button("Make a link")).to_be_visible()
    stranger.close_dialog()
    stranger.page.get_by_label("Whose cards to show").select_option("0")
    expect(stranger.page.get_by_role("alert")).to_contain_text("This match is private")
    visit.faults[:] = [fault for fault in visit.faults if "status of 403" not in fault]
