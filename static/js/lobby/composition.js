/** Keys that end an input method's composition belong to it, and to no form or dialog. */

/** Safari ends the composition first, and only this code then marks the key. */
const INPUT_METHOD_KEY = 229;

/** @param {KeyboardEvent} event */
function isComposing(event) {
  return event.isComposing || event.keyCode === INPUT_METHOD_KEY;
}

/** @param {KeyboardEvent} event A key pressed anywhere on the page, while it is captured. */
export function guardComposition(event) {
  if (!isComposing(event) || !["Enter", "Escape"].includes(event.key)) return;
  event.preventDefault();
  event.stopPropagation();
}
