/** Keeps a rules form's line about how many can play true, by asking the server as fields change. */

import { read, ruleControls } from "lobby/presets.js";

/** @type {WeakMap<Element, string>} */
const latestQuestion = new WeakMap();

/** @param {HTMLFormElement} form */
function question(form) {
  const query = new URLSearchParams();
  for (const control of ruleControls(form)) query.set(control.dataset.rule ?? "", read(control));
  const numbers = { seats: "[data-seat-count]", most: "[data-seat-limit]" };
  for (const [name, selector] of Object.entries(numbers)) {
    const control = /** @type {HTMLInputElement | null} */ (form.querySelector(selector));
    if (control) query.set(name, control.value);
  }
  return String(query);
}

/** @param {Event} event An input or a change anywhere on the page. */
export async function explainSeats({ target }) {
  const form = target instanceof Element ? target.closest("form") : null;
  const note = form?.querySelector("[data-seat-note]");
  if (!(form && note instanceof HTMLElement)) return;
  const asked = question(form);
  if (latestQuestion.get(note) === asked) return;
  latestQuestion.set(note, asked);
  // With no answer the line goes, rather than be wrong. Sending the form checks again.
  const { text = "", blocks = false } = await fetch(`${note.dataset.seatNote}&${asked}`)
    .then((answer) => answer.json())
    .catch(() => ({}));
  if (latestQuestion.get(note) !== asked) return;
  if (note.textContent !== text) note.textContent = text;
  note.classList.toggle("blocks", blocks);
}
