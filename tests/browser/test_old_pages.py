"""Becoming someone changes the CSRF token, while pages from before are still open."""

from playwright.sync_api import expect

from tests.browser.clock import stopped_clock


def become_a_guest_in_another_tab(person):
    tab = person.page.context.new_page()
    tab.goto("/local/uno")
    tab.get_by_role("button", name="Start").click()
    tab.wait_for_url("**/play")
    person.page.bring_to_front()


def test_a_form_from_before_a_login_is_still_taken(visit):
    device = visit()
    device.page.goto("/local/skipbo")
    become_a_guest_in_another_tab(device)

    device.tap("Add bot")
    expect(device.page.locator(".seat-rows > li")).to_have_count(3)
    device.tap("Start")
    expect(device.page.locator(".curtain")).to_be_visible()


def test_a_form_that_was_sent_asks_for_nothing_more_until_it_is_changed(visit):
    device, asked = visit(), []
    page = device.page
    page.goto("/local/skipbo")

    def answer_nothing(route):
        asked.append(route.request.post_data_json.get("edit", "start"))
        route.fulfill(status=204)

    page.route("**/local/skipbo", answer_nothing)
    with stopped_clock(page):
        device.fill_settings(stock_size=5)
        with page.expect_response("**/local/skipbo"):
            device.tap("Start")
        page.clock.run_for(1000)
        with page.expect_response(lambda got: "hand_size=7" in (got.request.post_data or "")):
            device.fill_settings(hand_size=7)
            page.keyboard.press("Tab")
            page.clock.run_for(1000)
    assert asked == ["start", "teams"]
