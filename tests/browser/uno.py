"""UNO moves, made through the page."""

from playwright.sync_api import expect

# In the desktop's fan, a card's neighbor covers all but its left edge.
CARD_EDGE = {"x": 20, "y": 40}

# The fullest table that must fit on every screen: 25 cards against nine opponents.
CROWDED = {
    "hands": [
        "R0 R1 R2 R6 R7 R9 RS RD Y0 Y5 Y7 Y9 YR G0 G1 G2 G6 GS B0 B1 B2 B9 BD W W4",
        *(f"{card} {card}" for card in ["R3", "R4", "R8", "G3", "G4", "G5", "B3", "B4", "B5"]),
    ],
    "discard": "R5",
    "draw": "Y1 Y2 Y3",
}


def top_card(person):
    return person.page.locator("[data-top]")


def action(person, name):
    """`draw`, `challenge`, `catch` or `uno`."""
    return person.page.locator(f"[data-action='{name}']")


def color_picker(person):
    return person.page.get_by_role("group", name="Choose a color")


def tap_card(person, code):
    person.tap(person.card(code), position=CARD_EDGE)


def choose_color(person, color):
    person.tap(color_picker(person).locator(f"[data-color='{color}']"))


def play(person, code, color=None):
    """Select a card, then tap it again or name its color, and wait for the move."""
    version = person.version
    tap_card(person, code)
    if color:
        choose_color(person, color)
    else:
        tap_card(person, code)
    person.reach(version + 1)


def press(person, name):
    """Tap an action that makes a move, and wait for the move."""
    version = person.version
    person.tap(action(person, name))
    person.reach(version + 1)


def expect_top(person, code, color=None):
    expect(top_card(person)).to_have_attribute("data-top", code)
    if color:
        expect(person.page.locator(f"[data-active-color='{color}']")).to_be_attached()


def expect_card_count(person, seat, count):
    expect(person.seat(seat).locator(".seat-cards")).to_have_text(str(count))


def take_turn(person):
    """One move that gets on with the game, chosen from what the page offers."""
    offered = person.page.locator("[data-card].playable")
    playable = offered.evaluate_all("cards => cards.map((card) => card.dataset.card)")
    if color_picker(person).count():
        version = person.version
        choose_color(person, "red")
        person.reach(version + 1)
    elif playable:
        if person.hand.count() == 2:
            person.tap(action(person, "uno"))
        play(person, playable[0], "red" if playable[0].startswith("W") else None)
    else:
        press(person, "draw")
