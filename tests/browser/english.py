"""Finding English on a page that should be in Chinese."""

import re

from game.services.names import BOT_NAMES
from tests.browser.tables import NAMES as PEOPLE

# All that is shown or read out, but for key caps and what is marked as another language.
TEXTS = """() => {
  const texts = [document.title];
  for (const element of document.body.querySelectorAll("*")) {
    if (element.closest("script, noscript, kbd, [lang=en]")) continue;
    for (const name of ["aria-label", "title", "alt", "placeholder"]) {
      texts.push(element.getAttribute(name) ?? "");
    }
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
  }
  return texts;
}"""
WORDS = ["Game Night", "UNO", "Skip-Bo", "Mattel", "Cookie", "API"]
NAMES = "|".join([*WORDS, "Ada", *PEOPLE, *BOT_NAMES])
SAME_IN_CHINESE = re.compile(
    rf"(?a)\b(?:{NAMES}|ada\d+|[A-Z2-9]{{6}})\b|\S*(?:127\.0\.0\.1|/r/|@)\S*|GitHub"
)


def leftovers(page):
    texts = {" ".join(text.split()) for text in page.evaluate(TEXTS)}
    return sorted(text for text in texts if re.search("[A-Za-z]{2}", SAME_IN_CHINESE.sub("", text)))
