"""The house rules that change what the table shows or asks, played through the page."""

from playwright.sync_api import expect

from tests.browser import uno
from tests.browser.chromium import DESKTOP, PHONE
from tests.browser.keys import Keys
from tests.sockets.test_room_rules import leave_a_moment

SEVERAL = {"multi_play": True}
HOLD_MS = 550


def test_several_cards_are_picked_by_touch_with_a_top_card_a_call_and_a_swap(deal):
    rules = SEVERAL | {"seven_swap": True}
    ada, table = deal("R3 Y3 B3 G9", "G1 G2", "Y7 Y9", rules=rules)
    uno.tap_card(ada, "R3")
    expect(ada.status).to_have_text("Tap again to play Red 3, or add a card marked +")
    expect(ada.page.locator(".add-tag")).to_have_count(2)
    for code in ("B3", "R3"):
        uno.tap_card(ada, code)
    expect(ada.status).to_have_text("Add a card that fits")
    for code in ("R3", "Y3"):
        uno.tap_card(ada, code)
    expect(ada.status).to_have_text("3 cards, with Yellow 3 on top")
    ada.tap("Blue 3 on top")
    ada.tap(uno.action(ada, "uno"))
    ada.tap("Play 3 cards")
    uno.expect_top(ada, "B3")
    ada.expect_hand("G9")
    said = "You played Red 3 and Yellow 3, with Blue 3 on top. You called UNO!"
    expect(ada.latest).to_have_text(said)

    table.arrange(hands=["R7 G7 B7 B1", "G1 G2", "Y7 Y9"], discard="R5")
    for code in ("R7", "G7"):
        uno.tap_card(ada, code)
    ada.tap("Swap hands with Cy, 2 cards")
    uno.expect_top(ada, "G7")
    ada.expect_hand("Y7 Y9")


def test_one_card_still_takes_one_tap_and_several_take_a_hold_a_drag_or_the_keys(visit, deal):
    ada = visit("Ada", DESKTOP)
    keys = Keys(ada)
    hands = ["R3 Y3 G3 G3 B1 B2", "G1 G2"]
    _, table = deal(*hands, host=ada, rules=SEVERAL)
    uno.play(ada, "R3")
    ada.expect_hand("Y3 G3 G3 B1 B2")

    ada.page.evaluate("localStorage.oneTap = 'on'")
    table.arrange(hands=hands, discard="R5")
    expect(ada.status).to_contain_text("Hold a card to play several.")
    uno.tap_card(ada, "R3")
    ada.expect_hand("Y3 G3 G3 B1 B2")

    table.arrange(hands=hands, discard="R5")
    ada.card("R3").click(position=uno.CARD_EDGE, delay=HOLD_MS)
    uno.tap_card(ada, "G3")
    ada.card("R3").drag_to(ada.seat(1), source_position=uno.CARD_EDGE)
    uno.expect_top(ada, "G3")
    ada.expect_hand("Y3 G3 B1 B2")

    table.arrange(hands=hands, discard="R5")
    ada.card("R3").focus()
    keys.catch_up()
    keys.press("Enter")
    keys.hear("Red 3 selected. Press again to play it. You can add yellow 3, green 3, and green 3.")
    how = "on top. To play them, press P or the Play button."
    keys.press("a")
    keys.hear(f"4 cards selected, red 3 {how}")
    keys.press("2")
    keys.hear(f"4 cards selected, yellow 3 {how}")
    keys.press("p")
    keys.hear("You played red 3, green 3, and green 3, with yellow 3 on top, 2 cards left.")
    keys.expect_on("Blue 1, 1 of 2")


def test_a_penalty_is_deflected_and_draw_says_why_it_is_dimmed_or_dangerous(deal):
    rules = {"deflect": True, "must_play": True, "hand_limit": 8}
    ada, table = deal("RR RS B1 B2 B3 B4 B6", "RR G1 G2", "RD Y7 Y9", rules=rules, turn=2)
    table.move(2, "play RD")
    expect(ada.status).to_have_text("Your turn: send it back, pass it on, or take 2")
    expect(uno.action(ada, "draw")).to_have_text("Take 2 You'd be out")
    uno.play(ada, "RS")
    expect(ada.latest).to_have_text("You played Red Skip. You passed 2 cards on to Bo.")
    table.move(1, "play RR")
    expect(ada.latest).to_contain_text("Bo sent 2 cards back to you.")

    table.arrange(hands=["R1 B2", "G1 G2", "Y7 Y9"], discard="R5", draw="Y1")
    expect(uno.action(ada, "draw")).to_be_disabled()
    ada.tap(uno.action(ada, "draw"), force=True)
    expect(ada.status).to_have_text("You can't draw while you hold a card that you can play.")

    table.arrange(hands=["B0 B1 B2 B3 B4 B6 B7 B8", "R1", "Y7 Y9"], discard="R5", draw="Y1")
    uno.press(ada, "draw")
    expect(ada.page.locator(".hand-note")).to_contain_text("You went over the limit of 8 cards.")
    table.move(1, "play R1")
    expect(ada.sheet.locator(".yours")).to_contain_text("Over the limit: 32 points")


def test_without_hints_a_hand_with_a_play_looks_and_sounds_like_one_without(visit, deal):
    ada = visit("Ada", PHONE)
    keys = Keys(ada)
    rules = SEVERAL | {"no_hints": True, "must_play": True, "seven_swap": True}
    _, table = deal("B1 B2", "G1 G2", "Y9", host=ada, rules=rules)
    looks = []
    for color in "RY":
        table.arrange(hands=[f"{color}7 G7 B9", "G1 G2", "Y9"], discard="R5", draw="Y1")
        keys.catch_up()
        keys.press("i")
        ada.page.wait_for_function("() => heard.polite.length")
        spoken = ada.page.evaluate("heard.polite[0]").partition("You hold")[0]
        uno.tap_card(ada, f"{color}7")
        # Whatever the hand, Draw ignores taps for a moment after the deal.
        expect(uno.action(ada, "draw")).to_have_attribute("aria-disabled", "false")
        controls = ada.page.locator("main button, .add-tag")
        shown = controls.evaluate_all("all => all.map((it) => [it.className, it.ariaDisabled])")
        looks.append((spoken, shown))
        keys.press("Escape")
        expect(ada.status).to_have_text("Your turn")
        expect(ada.page.get_by_text("playable")).to_have_count(0)
    assert looks[0] == looks[1]

    for _ in range(2):
        uno.tap_card(ada, "B9")
    expect(ada.status).to_have_text("Needs red or a 5.")
    ada.expect_hand("Y7 G7 B9")


def places(person):
    rows = person.sheet.locator("li:has(.place)")
    return [
        [row.locator("bdi").inner_text(), row.locator(".place").get_attribute("aria-label")]
        for row in rows.all()
    ]


def test_places_are_played_for_and_the_last_seat_is_eliminated(deal):
    rules = {"play_on": True, "elimination": True}
    ada, table = deal("R1", "R2 G9", "R3", rules=rules)
    uno.play(ada, "R1")
    expect(ada.page.locator(".hand-note")).to_contain_text("You finished 1st!")
    table.move(1, "play R2 uno")
    table.move(2, "play R3")
    expect(ada.sheet.locator("header")).to_contain_text("Bo is eliminated.")
    expect(ada.sheet.locator("header")).to_contain_text("Or be the last one left.")
    assert places(ada) == [["Ada", "1st"], ["Cy", "2nd"], ["Bo", "3rd"]]
    ada.tap("Next round")
    expect(ada.sheet.locator(".hint")).to_have_text("Waiting for Cy…")

    table.arrange(hands=["R1", "", "G3"], discard="R5", eliminated=[1])
    expect(ada.seat(1)).to_contain_text("Eliminated")
    uno.play(ada, "R1")
    expect(ada.sheet.get_by_role("heading")).to_have_text("You win the match!")
    expect(ada.sheet.locator("header")).to_contain_text("Everyone else has been eliminated.")
    assert places(ada) == [["Ada", "1st"], ["Cy", "2nd"], ["Bo", "3rd"]]
    match = table.sockets[0].state["match"]
    onward = {
        "Watch the replay": f"/matches/{match}/replay",
        "Tonight's scoreboard": f"/r/{table.code}/history",
    }
    for name, address in onward.items():
        expect(ada.link(name)).to_have_attribute("href", address)
        expect(ada.link(name)).to_have_attribute("target", "_blank")


def test_a_gentle_timed_match_with_shuffled_seats_runs_until_time_is_up(visit, seat_table):
    ada = visit("Ada", PHONE)
    keys = Keys(ada)
    gentle = {"hand_size": 5, "uno_call": "off", "wild4": "free", "number_start": True}
    table = seat_table(ada, 6, **gentle, shuffle_seats=True, time_limit=1)
    table.start()
    bo = table.sockets[0]
    bo.reach(0)
    for seat, name in enumerate(bo.names):
        expect(ada.seat(seat).locator(".seat-name")).to_have_text(name)
    expect(ada.page.locator(".seat.yours .seat-name")).to_have_text("Ada")
    expect(ada.hand).to_have_count(5)
    expect(ada.page.locator("[data-action]")).to_have_text(["Draw"])

    clock = ada.page.get_by_role("timer")
    expect(clock).to_contain_class("last-minute")
    keys.skip_to("The match ends in less than a minute.")
    expect(clock).not_to_have_text(clock.inner_text())
    leave_a_moment(bo)
    expect(ada.sheet.locator("header")).to_contain_text("Time's up!")
    expect(clock).to_have_count(0)
