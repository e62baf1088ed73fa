/** A rules form's Share button: a link that opens a new room's form with the same rules. */

import { copy } from "lobby/clipboard.js";
import { read, ruleControls } from "lobby/presets.js";

/** @param {Event} event A click anywhere on the page. */
export async function shareRules({ target }) {
  const button = target instanceof Element && target.closest("[data-share]");
  if (!(button instanceof HTMLButtonElement) || !button.form) return;
  const controls = ruleControls(button.form);
  const wrong = controls.find((control) => !control.checkValidity());
  if (wrong) {
    wrong.reportValidity();
    return;
  }

  const panel = /** @type {HTMLElement} */ (button.form.querySelector("[data-shared]"));
  const field = /** @type {HTMLTextAreaElement} */ (panel.querySelector("textarea"));
  const status = /** @type {HTMLElement} */ (panel.querySelector("[role=status]"));
  field.value = linkTo(button.dataset.share ?? "", controls);
  status.textContent = "";
  panel.hidden = false;
  status.textContent =
    ((await copy(field)) ? status.dataset.copied : status.dataset.uncopied) ?? "";
}

/**
 * A link that is shown no longer holds the form's rules once they change.
 * @param {Event} event A change anywhere on the page.
 */
export function withdrawLink({ target }) {
  if (!(target instanceof Element) || !target.closest("[data-rules]")) return;
  target.closest("form")?.querySelector("[data-shared]")?.toggleAttribute("hidden", true);
}

/**
 * @param {string} address Of the form with the official rules.
 * @param {import("lobby/presets.js").Control[]} controls
 */
function linkTo(address, controls) {
  const link = new URL(address);
  const changes = new URLSearchParams();
  // Switches lead the link, whatever groups the form has.
  const switches = controls.filter((control) => control.type === "checkbox");
  for (const control of new Set([...switches, ...controls])) {
    const value = read(control);
    const { rule = "", usual } = control.dataset;
    if (value && value !== usual) changes.set(rule, value);
  }
  link.search = String(changes) || link.search;
  return link.href;
}
