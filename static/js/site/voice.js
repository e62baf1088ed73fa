/** The page's two live regions. Each sentence is a new element, so a repeated one is heard again. */

/** A screen reader stops talking when the focus moves, so speech waits for that to be over. */
const BREATH_MS = 80;
/** Long enough to be queued for speech; later it would only clutter the page for its reader. */
const LINGER_MS = 5000;

/** @param {"polite" | "assertive"} manner */
function liveRegion(manner) {
  const element = document.createElement("div");
  element.className = "visually-hidden";
  element.dataset.voice = manner;
  element.setAttribute("aria-live", manner);
  element.setAttribute("aria-relevant", "additions");
  return { element, waiting: /** @type {Map<unknown, string>} */ (new Map()) };
}

const assertive = liveRegion("assertive");
const polite = liveRegion("polite");
let timer = 0;

/** Urgent words go first, since they may clear whatever a screen reader has yet to say. */
function speakNext() {
  timer = 0;
  const region = [assertive, polite].find(({ waiting }) => waiting.size > 0);
  if (!region) return;
  for (const text of region.waiting.values()) {
    const line = document.createElement("div");
    line.textContent = text;
    region.element.append(line);
    setTimeout(() => line.remove(), LINGER_MS);
  }
  region.waiting.clear();
  takeBreath();
}

function takeBreath() {
  if (!timer) timer = window.setTimeout(speakNext, BREATH_MS);
}

/**
 * @param {string} text
 * @param {string} [topic] Replaces what has yet to be said on the same topic.
 */
export function say(text, topic) {
  if (text) polite.waiting.set(topic ?? Symbol(), text);
  takeBreath();
}

/** @param {string} text */
export function interrupt(text) {
  assertive.waiting.set(Symbol(), text);
  takeBreath();
}

/** Drops all that has been said or is waiting to be. */
export function hush() {
  for (const { element, waiting } of [assertive, polite]) {
    element.replaceChildren();
    waiting.clear();
  }
}

/** A modal dialog silences all that is outside it, so the regions follow it in and out. */
export function keepAudible() {
  const home = document.querySelector("dialog[open]") ?? document.body;
  for (const { element } of [assertive, polite]) {
    if (element.parentNode === home) continue;
    element.replaceChildren();
    home.append(element);
  }
}
