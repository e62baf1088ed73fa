"""A player's way from a rated match to all that it leaves behind."""

import csv
import re
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.rated import rated_table, win


def test_a_rated_win_shows_on_the_scoreboard_history_profile_leaderboard_and_csv(visit):
    ada = visit("=Ada", PHONE)
    with closing(rated_table(ada)) as table:
        with ada.page.expect_popup() as opened:
            ada.open_menu("Tonight")
        tab = ada.in_tab(opened.value)
        page = tab.page
        expect(page.get_by_text("No matches yet")).to_be_visible()
        win(table)
        tonight = page.get_by_role("table", name="Tonight").locator("tbody tr")
        expect(tonight).to_have_text(
            [re.compile(r"=Ada.*UNO 16\s+1\s+1", re.DOTALL), re.compile("Bo")]
        )
    expect(page.locator("time").first).not_to_contain_text("UTC")

    tab.tap(tab.link("History"))
    expect(page.locator(".match")).to_contain_text("+69")
    with page.expect_download() as downloading:
        tab.tap(tab.link("Export CSV"))
    with downloading.value.path().open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert (row["Name"], row["Score"], row["Rating"]) == ("'=Ada", "16", "1069")

    tab.tap(page.locator(".match a"))
    results = page.get_by_role("table", name="Results").locator("tbody tr")
    expect(results).to_contain_text(["1069 +69", "963 -37"])
    tab.tap(results.get_by_role("link", name="=Ada"))
    expect(page.get_by_role("region", name="UNO").locator("dd")).to_have_text(
        ["1", "1", "100%", "1069"]
    )
    tab.tap(tab.link("Leaderboards"))
    expect(page.get_by_text(re.compile(r"You are number \d+, rated 1069"))).to_be_visible()
    expect(page.locator("tr.yours")).to_contain_text("=Ada")
