/** The Copy button of a new API token. Without this script, the token is there to select. */

import { copy } from "lobby/clipboard.js";

const field = document.querySelector(".new-token textarea");
const button = document.querySelector(".new-token button");

if (field instanceof HTMLTextAreaElement && button instanceof HTMLButtonElement) {
  button.hidden = false;
  button.addEventListener("click", async () => {
    if (await copy(field)) button.textContent = button.dataset.copied ?? "";
  });
  // A reload then shows the list, and doesn't send the form again.
  history.replaceState(null, "");
}
