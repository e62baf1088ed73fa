/** The Copy button beside a link that a page shows. Without a script the link is only selectable. */

import { copy } from "lobby/clipboard.js";

const COPIED_MS = 2000;

for (const row of document.querySelectorAll("[data-copy-link]")) {
  const field = /** @type {HTMLInputElement} */ (row.querySelector("input"));
  const button = /** @type {HTMLButtonElement} */ (row.querySelector("button"));
  const label = button.textContent;
  button.hidden = false;
  button.addEventListener("click", async () => {
    if (!(await copy(field))) return;
    button.textContent = button.dataset.copied ?? "";
    setTimeout(() => {
      button.textContent = label;
    }, COPIED_MS);
  });
}
