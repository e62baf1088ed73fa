/** What every page's forms share. They also work without any of it. */

import { guardComposition } from "lobby/composition.js";
import { csrfToken } from "lobby/csrf.js";
import { followPresets } from "lobby/presets.js";
import { explainSeats } from "lobby/seat-note.js";
import { shareRules, withdrawLink } from "lobby/sharing.js";

const NAME_DRAFT = "name-draft";
const DOUBLE_TAP_MS = 1500;

let tappedAt = -DOUBLE_TAP_MS;
/** @type {HTMLFormElement | null} */
let sentForm = null;

/** @param {SubmitEvent} event */
function prepareToSend({ target }) {
  if (!(target instanceof HTMLFormElement)) return;
  sentForm = target;
  if (target.csrfmiddlewaretoken) target.csrfmiddlewaretoken.value = csrfToken();
}

/**
 * Nobody would see the answer, and a sent form may be changing the token just now.
 * @param {Element} asker
 */
function isNeedless(asker) {
  if (asker.matches("[hx-trigger^=every]")) return document.hidden;
  return asker.matches("[hx-trigger*=delay]") && sentForm?.contains(asker);
}

/**
 * @param {string} name
 * @param {(detail: any, event: Event) => void} listener
 */
function onHtmx(name, listener) {
  document.addEventListener(`htmx:${name}`, (event) =>
    listener(/** @type {CustomEvent} */ (event).detail, event),
  );
}

/**
 * Show or hide the "can't reach the server" line of the part of the page that asked.
 * @param {Element} asker
 * @param {boolean} failed
 */
function showTrouble(asker, failed) {
  asker
    .closest("[data-online]")
    ?.querySelector("[data-trouble]")
    ?.toggleAttribute("hidden", !failed);
}

/**
 * A refused form may come back with its error off the screen. Focus has it read out, too.
 * @param {ParentNode} part
 */
function showError(part) {
  const wrong = part.querySelector("[data-refusal], [aria-invalid=true]");
  if (wrong instanceof HTMLElement) wrong.focus({ preventScroll: true });
  part.querySelector("ul.errorlist")?.scrollIntoView({ block: "center" });
}

/**
 * The browser can point at a wrong field only while it is in view.
 * @param {Event} event
 */
function unfold({ target }) {
  for (const fold of document.querySelectorAll("details")) {
    if (target instanceof Node && fold.contains(target)) fold.open = true;
  }
}

/**
 * Enter in a rule set's name saves the set, and opens no room.
 * @param {KeyboardEvent} event
 */
function saveOnEnter(event) {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  const button = event.target.closest(".save-rules")?.querySelector("button");
  if (button) event.preventDefault();
  button?.click();
}

/**
 * On the home page a name leads to no one game. Moving on closes a phone's keyboard.
 * @param {KeyboardEvent} event
 */
function leaveName(event) {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  const button = event.target.closest(".games")?.querySelector(".tiles button");
  if (!(button instanceof HTMLElement)) return;
  event.preventDefault();
  button.focus();
}

/**
 * A stranger has no cookie until the answer comes, so a second tap would seat a second guest.
 * @param {SubmitEvent} event
 */
function ignoreDoubleTap(event) {
  if (!(event.target instanceof Element && event.target.matches(".games"))) return;
  if (event.timeStamp - tappedAt < DOUBLE_TAP_MS) event.preventDefault();
  else tappedAt = event.timeStamp;
}

/** A name typed on one page is waiting on the next, until it has been sent. */
function carryName() {
  /** @type {NodeListOf<HTMLInputElement>} */
  const fields = document.querySelectorAll("input[autocomplete=nickname], #seats [name=name-0]");
  for (const field of fields) {
    field.value ||= sessionStorage.getItem(NAME_DRAFT) ?? "";
    field.addEventListener("input", () => sessionStorage.setItem(NAME_DRAFT, field.value));
    field.form?.addEventListener("submit", () => sessionStorage.removeItem(NAME_DRAFT));
  }
}

onHtmx("configRequest", ({ headers, formData }) => {
  headers["X-CSRFToken"] = csrfToken();
  formData.delete("csrfmiddlewaretoken"); // Django would prefer it to the header.
});
onHtmx("beforeRequest", ({ elt }, event) => {
  if (isNeedless(elt)) event.preventDefault();
});
for (const failure of ["sendError", "timeout", "responseError"]) {
  onHtmx(failure, ({ elt }) => showTrouble(elt, true));
}
onHtmx("beforeOnLoad", ({ elt }) => showTrouble(elt, false));

onHtmx("afterSettle", ({ elt }) => showError(elt));

window.addEventListener("keydown", guardComposition, { capture: true });
document.addEventListener("keydown", leaveName);
document.addEventListener("keydown", saveOnEnter);
document.addEventListener("invalid", unfold, { capture: true });
document.addEventListener("submit", ignoreDoubleTap);
document.addEventListener("submit", prepareToSend);
document.addEventListener("change", () => {
  sentForm = null;
});
window.addEventListener("pageshow", () => {
  tappedAt = -DOUBLE_TAP_MS;
});
document.addEventListener("change", followPresets);
document.addEventListener("change", withdrawLink);
document.addEventListener("change", explainSeats);
document.addEventListener("input", explainSeats);
document.addEventListener("click", shareRules);
carryName();
showError(document);
