"""One room, from one game to the next, and results that only teams or a stalemate bring."""

from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.looking import misplaced


def test_a_room_goes_over_to_skipbo_and_its_results_name_teams_and_shared_wins(visit, seat_table):
    ada = visit("Ada", PHONE)
    table = seat_table(ada, 6)
    summary, headline = ada.page.locator(".rules-summary"), ada.sheet.get_by_role("heading")
    ada.tap(summary)
    ada.tap("Skip-Bo")
    expect(summary).to_contain_text("Recommended")
    expect(summary).not_to_contain_text("partner")
    ada.tap(summary)
    expect(ada.dialog.get_by_role("radio", name="Recommended")).to_be_checked()
    ada.fill_settings(stock_size=30)
    expect(ada.page.locator("[data-seat-note]")).to_contain_text("6 players would need 210 cards")
    ada.fill_settings(stock_size="auto", partners=True, team_size=3, target=100)
    ada.tap("Save")
    expect(ada.room).to_contain_text("You team up with Cy and Eli.")
    table.start()

    table.arrange(hands=["5"] * 6, stocks=["9", "1", "9", "", "9", ""], turn=1)
    table.move(1, "play s1 b0")
    expect(headline).to_have_text("Team B wins the round!")
    expect(ada.sheet).to_contain_text("First to 100 points wins.")

    table.arrange(hands=[""] * 6, stocks=["9"] * 6, scores=[100] * 6, turn=1)
    for seat in range(1, 6):
        table.move(seat, "pass")
    ada.tap(ada.page.locator("[data-action='pass']"))
    expect(headline).to_have_text("Team A and Team B share the win!")
    expect(ada.sheet.locator("header p")).to_contain_text("Nobody could move")
    expect(ada.sheet).not_to_contain_text("First to")
    assert misplaced(ada, ".sheet :is(h2, header p, .podium, footer button)") == {}
    ada.open_menu("Rules")
    expect(ada.dialog).to_contain_text("Auto (20)")
