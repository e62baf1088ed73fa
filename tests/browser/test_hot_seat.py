"""People who pass one device around, from the form to the end of the game."""

from itertools import cycle
from random import Random

from playwright.sync_api import expect

from game.engines.catalog import GAMES
from game.engines.core import complete_rules, sight
from tests.browser import skipbo, uno
from tests.browser.chromium import PHONE, SMALL_PHONE
from tests.browser.line import Line
from tests.browser.looking import misplaced
from tests.support.positions import forget_the_deal, put_state

SKIPBO = GAMES["skipbo"]
DRAW = "Y9 Y1 Y2 Y3 Y4 Y6 Y7 Y8"
SHORT_GAME = {"stock_size": 5, "hand_size": 7, "bidirectional": True, "first_player": "seat_order"}

# Every button of the curtain gets a tap in the very task that draws it.
TAP_AT_ONCE = """() => new MutationObserver(() => {
  const button = document.querySelector("[data-curtain]");
  if (button && button !== window.tapped) (window.tapped = button).click();
}).observe(document.body, { childList: true, subtree: true })"""


def seat_everyone(person, game, *names, **rules):
    """Fill in the form. None is a bot."""
    person.page.goto(f"/local/{game}")
    for place, name in enumerate(names):
        if place >= 2:
            person.tap("Add person" if name else "Add bot")
            expect(person.page.locator(".seat-rows > li")).to_have_count(place + 1)
        if name:
            person.page.get_by_label(f"Name in seat {place + 1}").fill(name)
    person.fill_settings(**rules)


def expect_curtain(person, name):
    expect(person.page.get_by_role("heading", name=f"Pass to {name}")).to_be_visible()
    expect(person.hand).to_have_count(0)


def take_device(person, name, way="tap"):
    expect_curtain(person, name)
    show = person.button("Show my cards")
    if way == "keys":
        expect(show).to_be_focused()
        expect(show).to_be_enabled()
        person.page.keyboard.press("Enter")
        expect(person.hand.first).to_be_focused()
    else:
        person.tap(show)
    expect(person.page.locator(".holder")).to_have_text(name)
    expect(person.page.locator(".settling")).to_have_count(0)


def short_skipbo_game():
    """A full deal that two bots finish in three turns, and each move with its seat and hand."""
    rules = complete_rules(SKIPBO.options, SHORT_GAME)
    for seed in range(1000):
        state = deal = SKIPBO.start(rules, 2, str(seed))[0]
        moves = []
        while (seat := SKIPBO.turn(state)) is not None and len(moves) < 16:
            seen = sight(SKIPBO, rules, state, seat)
            moves.append((seat, seen.view["hand"], SKIPBO.bots["normal"](seen, Random(0))))
            state = SKIPBO.apply(state, seat, moves[-1][-1])[0]
        if seat is None and sum(move.startswith("discard") for *_, move in moves) == 2:
            return deal, moves
    raise AssertionError("No deal makes so short a game")


def test_two_people_play_skipbo_to_the_end_in_every_way_and_through_a_refresh(visit):
    device, names = visit(size=PHONE), ("Mei", "Bo")
    seat_everyone(device, "skipbo", *names, **SHORT_GAME)
    device.tap("Start")
    expect_curtain(device, "Mei")
    deal, moves = short_skipbo_game()
    version = put_state(device.server, device.code, lambda _game, _rules: deal)
    device.page.reload()
    device.reach(version)

    holder = None
    for number, ((seat, hand, move), way) in enumerate(zip(moves, cycle(skipbo.WAYS))):
        if number == len(moves) - 2:
            device.page.reload()
            holder = None
        if seat != holder:
            take_device(device, names[seat], "keys" if seat else "tap")
            shown = device.hand.evaluate_all("cards => cards.map((card) => card.dataset.card)")
            assert sorted(shown) == hand
            holder = seat
        skipbo.move(device, move, way)

    expect(device.sheet.get_by_role("heading")).to_have_text("Mei wins the match!")
    expect(device.hand).to_have_count(0)
    device.tap("Rematch")
    expect_curtain(device, "Mei")


def test_in_uno_each_sees_what_is_theirs_and_nothing_of_it_is_left_for_the_next(visit):
    device = visit()
    page, line = device.page, Line(device.page)
    seat_everyone(device, "uno", "Mei", "Bo")
    device.tap("Start")
    expect(device.room).to_be_visible()
    forget_the_deal(device.server, device.code)
    device.arrange(hands=["B7 B8", "W4 G1"], discard="R5", draw=DRAW, turn=0)
    page.evaluate(TAP_AT_ONCE)

    # A drawn card that ends the turn stays until Mei has seen it.
    take_device(device, "Mei")
    line.cut()
    line.until(lambda: len(line.sockets) == 3, "a new socket")
    uno.press(device, "draw")
    expect(device.latest).to_have_text("You drew Yellow 9.")
    device.expect_hand("Y9 B7 B8")
    hide = device.button("Hide my cards")
    expect(hide).to_be_focused()
    expect(hide).to_be_enabled()
    page.keyboard.down("Enter")
    expect_curtain(device, "Bo")
    expect(device.button("Show my cards")).to_be_focused()
    expect(device.button("Show my cards")).to_be_enabled()
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    expect(page.locator(".curtain-moves")).to_contain_text("Mei drew 1 card.")
    assert not [word for word in ("yellow 9", "blue", "you ") if word in _all_text(page)]
    assert [sent["seat"] for sent in line.sent if sent["type"] == "show_hand"] == [0]
    take_device(device, "Bo", "keys")
    assert "yellow 9" not in _all_text(page)

    # Once Bo has hidden his hand, a reconnect doesn't ask for it again.
    line.go_dead()
    device.tap(page.locator(".holder"))
    line.received.clear()
    line.cut()
    expect_curtain(device, "Bo")
    assert not [frame for frame in line.received if frame.get("view", {}).get("hand")]

    # A late call is still open to Mei, and a failed challenge shows Bo her hand.
    device.arrange(hands=["W4 G1", "B7 B8"], discard="R5", draw=DRAW, turn=0)
    take_device(device, "Mei")
    uno.play(device, "W4", "green")
    expect(device.status).to_have_text("One card left: call UNO!")
    uno.press(device, "uno")
    take_device(device, "Bo")
    uno.press(device, "challenge")
    expect(page.locator(".challenged")).to_contain_text("Mei was holding")

    # The cards go even if the server can't be told.
    line.go_dead()
    device.tap("Hide my cards")
    expect(device.room).to_have_count(0)
    line.cut()
    take_device(device, "Mei")
    expect(page.locator(".challenged")).to_have_count(0)
    uno.play(device, "G1")
    expect(device.sheet.get_by_role("heading")).to_have_text("Mei wins the round!")
    device.tap("Next round")
    expect(page.locator(".curtain h2")).to_be_visible()

    device.open_menu("End match")
    device.tap(device.dialog.get_by_role("button", name="End match"))
    expect(page.get_by_label("Name in seat 2")).to_have_value("Bo")
    expect(page.get_by_role("alert")).to_have_count(0)


def _all_text(page):
    """What is shown, and what is only read out."""
    return page.evaluate("() => document.body.innerHTML").lower()


def test_eight_seats_fit_the_form_and_the_curtain_on_every_screen(visit):
    device = visit(size=SMALL_PHONE)
    page = device.page
    names = ["W" * 24, *"BCDEFG", None]
    seat_everyone(device, "skipbo", *names, partners=True, team_size=3, first_player="seat_order")
    note = page.locator("[data-seat-note]")
    expect(note).to_contain_text("only 6 can play")
    device.fill_settings(team_size=4)
    expect(page.locator("[data-team]")).to_have_text(list("ABABABAB"))
    device.tap("Remove seat 2")
    expect(note).to_contain_text("only 8 can play")
    expect(device.button("Add person")).to_be_focused()
    device.tap("Add person")
    expect(note).to_be_empty()
    assert page.evaluate("() => document.documentElement.scrollWidth") == SMALL_PHONE[0]

    device.tap("Start")
    expect_curtain(device, names[0])
    parts = ".bar, [data-pile^=b], .curtain :is(.face, h2, button)"
    assert misplaced(device, parts) == {}


def test_a_name_typed_on_the_home_page_waits_in_the_first_seat(visit):
    page = visit("Ben").page
    page.goto("/")
    page.get_by_label("Your name").fill("Ben")
    page.get_by_role("link", name="One device").first.click()
    expect(page.get_by_label("Name in seat 1")).to_have_value("Ben")
    expect(page.get_by_label("Name in seat 2")).to_have_value("")


def test_each_of_five_teams_has_a_color_of_its_own_on_the_form(visit):
    device = visit()
    seat_everyone(device, "uno", "Ada", "Bo", *[None] * 8, partners=True)
    badges = device.page.locator("[data-team]")
    expect(badges).to_have_text(list("ABCDEABCDE"))
    colors = badges.evaluate_all("all => all.map((one) => getComputedStyle(one).backgroundColor)")
    assert len(set(colors)) == 5
