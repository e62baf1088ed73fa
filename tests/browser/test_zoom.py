"""The waiting room, its dialogs and the scores, on a phone at 200% zoom."""

from playwright.sync_api import expect

from tests.browser import uno
from tests.browser.chromium import PHONE

ZOOMED = (180, 320)

FAULTS = """(within) => {
  const faults = [];
  for (const part of document.querySelectorAll(`${within} :is(button, input, img, .name-tag)`)) {
    if (!part.checkVisibility({ visibilityProperty: true })) continue;
    const name = part.ariaLabel ?? part.alt ?? part.textContent.trim();
    const { left, right, width } = part.getBoundingClientRect();
    if (left < 0 || right > innerWidth) faults.push(`${name} is off the screen`);
    if (width < 12) faults.push(`${name} is squeezed out`);
  }
  return faults;
}"""


def test_nothing_is_cut_off_or_squeezed_out(visit, seat_table):
    ada = visit("Ada", PHONE)
    table = seat_table(ada, 4)
    ada.resize(*ZOOMED)
    assert ada.page.evaluate(FAULTS, ".room") == []
    qr, seats = (ada.room.locator(part).bounding_box() for part in (".table img", ".seats"))
    assert qr["y"] + qr["height"] <= seats["y"]

    ada.tap(ada.page.locator("#react"))
    expect(ada.page.locator(".reaction-tray")).to_be_visible()
    assert ada.page.evaluate(FAULTS, ".bar") == []
    ada.tap(ada.page.locator("#react"))

    for name in ("menu", "people", "invite", "avatar"):
        ada.tap("Menu")
        if name != "menu":
            ada.tap(ada.dialog.locator(f"[data-opens='{name}']"))
        expect(ada.dialog).to_have_attribute("data-dialog", name)
        assert ada.page.evaluate(FAULTS, "dialog") == [], name
        ada.close_dialog()

    table.start()
    hands = [uno.CROWDED["hands"][0], "R3", "G3", "B3"]
    table.arrange(hands=hands, discard="R5", turn=1, scores=[0, 499, 0, 0])
    table.move(1, "play R3")
    expect(ada.sheet).to_contain_class("match-over")
    assert ada.page.evaluate(FAULTS, ".sheet") == []
