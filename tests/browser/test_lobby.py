"""The pages before the table: typing through an input method, sharing rules, and their fit."""

from playwright.sync_api import expect

from tests.browser.chromium import LAN_NAME, SMALL_PHONE

# Notes each submit in place of sending it.
HOLD_SUBMITS = """() => {
  window.submits = 0;
  window.hold = (event) => { event.preventDefault(); event.stopPropagation(); window.submits++ };
  window.addEventListener("submit", window.hold, true);
}"""
MISFITS = """() => {
  const { scrollWidth, clientWidth } = document.documentElement;
  const targets = [...document.querySelectorAll("a, button, input, select, summary")];
  const small = targets.filter((one) => {
    const { width, height } = (one.type === "radio" ? one.labels[0] : one).getBoundingClientRect();
    return one.checkVisibility() && Math.round(Math.min(width, height)) < 44;
  });
  return small.map((one) => one.outerHTML).concat(scrollWidth > clientWidth ? "too wide" : []);
}"""


def compose_and_press_enter(person, field, spelling, text):
    """Press Enter as Chromium reports it, during the composition, and as Safari does, after."""
    page = person.page
    device = page.context.new_cdp_session(page)
    enter = {"type": "keyDown", "key": "Enter", "code": "Enter", "text": "\r"}
    caret = {"selectionStart": len(spelling), "selectionEnd": len(spelling)}
    page.evaluate(HOLD_SUBMITS)
    field.focus()
    device.send("Input.imeSetComposition", {"text": spelling} | caret)
    device.send("Input.dispatchKeyEvent", enter | {"windowsVirtualKeyCode": 13})
    device.send("Input.insertText", {"text": text})
    device.send("Input.dispatchKeyEvent", enter | {"windowsVirtualKeyCode": 229})
    expect(field).to_have_value(text)
    assert page.evaluate("() => window.submits") == 0
    page.evaluate("() => window.removeEventListener('submit', window.hold, true)")


def test_enter_sends_a_name_or_a_message_only_once_it_is_composed(visit):
    mei = visit("小美")
    page = mei.page
    page.goto("/games/uno/new")
    compose_and_press_enter(mei, page.get_by_label("Your name"), "xiaomei", "小美")
    page.keyboard.press("Enter")
    expect(mei.seat_names).to_contain_text(["小美"])

    mei.open_chat()
    compose_and_press_enter(mei, page.get_by_label("Message", exact=True), "nihao", "你好")
    page.keyboard.press("Enter")
    expect(mei.chat_lines.last).to_contain_text("你好")


def test_rules_are_shared_by_a_link_that_is_copied_on_plain_http(visit):
    ada = visit("Ada", SMALL_PHONE, on_lan=True)
    page, link = ada.page, ada.page.get_by_label("Link to these rules")
    page.goto("/games/uno/new")
    ada.fill_settings(jump_in=True, stacking="up", hand_size=99)
    ada.tap("Share rules")
    expect(page.get_by_label("Cards dealt")).to_be_focused()
    expect(link).to_be_hidden()

    ada.fill_settings(hand_size=5)
    ada.tap("Share rules")
    address = f"http://{LAN_NAME}:{ada.server.port}/games/uno/new"
    address += "?jump_in=true&stacking=up&hand_size=5"
    expect(link).to_have_value(address)
    expect(page.locator("[data-shared]").get_by_role("status")).to_contain_text("Copied")
    ada.fill_settings(jump_in=False)
    expect(link).to_be_hidden()

    page.goto(address)
    expect(page.get_by_label("Jump-in", exact=True)).to_be_checked()
    expect(page.get_by_label("Cards dealt")).to_have_value("5")


def test_the_form_says_who_can_play_as_its_fields_change(visit):
    ada = visit("Ada", SMALL_PHONE)
    page, note = ada.page, ada.page.locator("[data-seat-note]")
    page.goto("/games/skipbo/new")
    ada.fill_settings(team_size=3)
    expect(page.get_by_role("radio", name="Recommended")).to_be_checked()
    ada.fill_settings(partners=True)
    expect(note).to_contain_text("only 6 can play")
    expect(page.get_by_role("radio", name="Recommended")).not_to_be_checked()
    ada.fill_settings(seats=5)
    expect(note).to_contain_class("blocks")
    ada.fill_settings(partners=False, stock_size=30)
    expect(note).to_contain_text("2 to 4 can play. 5 players would need 175 cards")
    expect(note).to_be_in_viewport(ratio=1)
    assert page.evaluate(MISFITS) == []

    ada.fill_settings(preset="official")
    expect(note).to_be_empty()
    expect(page.get_by_label("Stock size")).to_have_value("auto")
    expect(page.get_by_role("radio", name="2", exact=True)).to_be_checked()
    ada.tap("Share rules")
    page.goto(page.get_by_label("Link to these rules").input_value())
    expect(page.get_by_role("radio", name="Official")).to_be_checked()


def test_a_refused_form_puts_the_focus_on_what_was_wrong(visit):
    page = visit().page
    page.goto("/games/uno/new")
    page.get_by_label("Your name").fill(" ")
    page.get_by_role("button", name="Create room").click()
    expect(page.locator("[aria-invalid=true]")).to_be_focused()


def test_the_pages_fit_a_phone_either_way_up(visit):
    ada = visit("W" * 20, SMALL_PHONE)

    def expect_to_fit(address):
        ada.page.goto(address)
        for size in [(320, 560), (640, 300)]:
            ada.resize(*size)
            assert ada.page.evaluate(MISFITS) == [], (address, size)

    expect_to_fit("/accounts/signup/")
    expect_to_fit("/games/uno/new?jump_in=true")
    ada.create_room()
    expect_to_fit("/")
    expect_to_fit("/accounts/")
