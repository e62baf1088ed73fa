"""The dialogs that a table fetches only when they are opened."""

from playwright.sync_api import expect


def test_a_dialog_that_cannot_be_fetched_says_so_and_a_reload_brings_it(visit, deal):
    ada, _ = deal("R1 B2", "G1 G2")
    ada.page.route("**/site/rule-sheet.*", lambda route: route.abort(), times=1)
    ada.open_menu("Rules")
    expect(ada.dialog.get_by_role("alert")).to_contain_text("This didn't load.")
    visit.faults[:] = [fault for fault in visit.faults if "rule-sheet" not in fault]
    with ada.page.expect_navigation():
        ada.tap("Reload")
    ada.expect_hand("R1 B2")
    ada.open_menu("Rules")
    expect(ada.dialog.get_by_role("heading", name="Winning: as in Official")).to_be_visible()
