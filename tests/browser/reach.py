"""Whether everything on a table can be hit at its full size, and read."""

from django.conf import settings
from playwright.sync_api import expect

from tests.browser.chromium import PHONE

NOTCHES = {
    PHONE: {"top": 47, "bottom": 34, "left": 0, "right": 0},
    (844, 390): {"top": 0, "bottom": 21, "left": 47, "right": 47},
}
PHONE_AT_200_PERCENT = (180, 320)

BOXES = "all => all.map((element) => element.getBoundingClientRect().toJSON())"

# Each target is probed at its middle, along its edges and near its rounded corners, in its own
# frame, since a card in the fan is tilted. A neighbor may cover all of a card but `exposed`.
# A pile that fans is measured by its cards, without the room that it has to grow.
FAULTS = """({ targets: chosen, labels, sizes, exposed, scrolls }) => {
  const faults = [];
  const targets = [...document.querySelectorAll(chosen)]
    .filter((target) => target.checkVisibility({ visibilityProperty: true }));
  for (const target of targets) {
    if (scrolls) target.scrollIntoView({ block: "center" });
    const fault = (what) => faults.push(`${target.ariaLabel ?? target.textContent.trim()} ${what}`);
    const face = target.querySelector(".discards > .slot") ?? target;
    const style = getComputedStyle(face);
    const [width, height] = [style.width, style.height].map(parseFloat);
    const least = Object.entries(sizes).find(([kind]) => target.matches(kind))?.[1] ?? [44, 44];
    if (width < least[0] - 0.02 || height < least[1] - 0.02) fault(`is ${width}x${height}`);

    const box = face.getBoundingClientRect();
    const { a, b } = new DOMMatrix(style.transform);
    const reach = exposed && target.matches("[data-card]") ? exposed : width;
    const probes = [[reach / 2, height / 2], [1.5, height / 2], [reach - 1.5, height / 2],
      [reach / 2, 1.5], [reach / 2, height - 1.5],
      [7, 7], [reach - 7, 7], [7, height - 7], [reach - 7, height - 7]];
    const missed = probes.filter(([across, down]) => {
      const [x, y] = [across - width / 2, down - height / 2];
      return !target.contains(document.elementFromPoint(
        box.x + box.width / 2 + a * x - b * y, box.y + box.height / 2 + b * x + a * y));
    });
    if (missed.length) fault(`is missed at ${missed.map((at) => at.map(Math.round)).join(" ")}`);
  }

  for (const label of document.querySelectorAll(labels)) {
    const text = new Range();
    text.selectNodeContents(label);
    const [inner, outer] = [text, label].map((part) => part.getBoundingClientRect());
    const spills = inner.left < outer.left - 0.5 || inner.right > outer.right + 0.5;
    if (spills || label.scrollHeight > label.clientHeight + 2) {
      faults.push(`${label.textContent.trim()} is cut`);
    }
  }

  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth) faults.push("the page scrolls sideways");
  if (page.scrollHeight > page.clientHeight !== scrolls) faults.push("the page's height is wrong");
  return faults;
}"""


def reach_faults(person, screen, targets, labels, sizes, *, exposed=None, scrolls=False):
    """`sizes` has the least width and height of the targets that must be over 44x44."""
    person.resize(*screen)
    asked = {"targets": f".room :is({targets})", "labels": labels, "sizes": sizes}
    found = person.page.evaluate(FAULTS, asked | {"exposed": exposed, "scrolls": scrolls})
    return [f"{screen}: {fault}" for fault in found]


def notched_screens(person):
    """Gives each screen with its notch in place, and then checks that no button is under it."""
    devtools = person.page.context.new_cdp_session(person.page)
    for (width, height), insets in NOTCHES.items():
        devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        yield width, height
        for box in person.room.locator("button:visible").evaluate_all(BOXES):
            assert insets["left"] <= box["left"] < box["right"] <= width - insets["right"]
            assert insets["top"] <= box["top"] < box["bottom"] <= height - insets["bottom"]


def switch_language(person, language):
    cookie = {"name": settings.LANGUAGE_COOKIE_NAME, "value": language, "url": person.server.url}
    person.page.context.add_cookies([cookie])
    person.page.reload()
    expect(person.page.locator("html")).to_have_attribute("lang", language)
