/** Dragging a card with a finger or a mouse. The style sheet moves it by `--drag-x` and `--drag-y`. */

const SLOP_PX = 8;
/** A hasty tap slides a little. Until it has strayed this far, a press still counts as one. */
export const TAP_PX = 16;

/**
 * Follow a press until it ends. One that stays put is left to become a click.
 * @param {PointerEvent} press
 * @param {(drop: PointerEvent | null) => unknown} onEnd `drop` is null unless a drag was completed.
 *   The card stays where it was dropped until what this returns has settled.
 */
export function followPress(press, onEnd) {
  const element = /** @type {HTMLElement} */ (press.currentTarget);
  const listening = new AbortController();
  let farthest = 0;

  /** @param {PointerEvent} event */
  const move = ({ clientX, clientY }) => {
    const [x, y] = [clientX - press.clientX, clientY - press.clientY];
    farthest = Math.max(farthest, Math.hypot(x, y));
    if (farthest <= SLOP_PX) return;
    element.toggleAttribute("data-dragging", true);
    element.style.setProperty("--drag-x", `${x}px`);
    element.style.setProperty("--drag-y", `${y}px`);
  };

  /** @param {PointerEvent} event */
  const end = (event) => {
    listening.abort();
    const dragged = farthest > TAP_PX;
    if (dragged) swallowClick();
    // The click comes first, while the page is still as the finger found it.
    setTimeout(async () => {
      await onEnd(dragged && event.type === "pointerup" ? event : null);
      element.removeAttribute("data-dragging");
    });
  };

  /** @type {(type: "pointermove" | "pointerup" | "pointercancel", handle: typeof end) => void} */
  const listen = (type, handle) =>
    window.addEventListener(type, (event) => event.pointerId === press.pointerId && handle(event), {
      signal: listening.signal,
    });
  listen("pointermove", move);
  listen("pointerup", end);
  listen("pointercancel", end);
}

/** A mouse clicks at the end of a drag, which would count as a tap too. */
function swallowClick() {
  const stop = (/** @type {Event} */ click) => click.stopPropagation();
  window.addEventListener("click", stop, { capture: true });
  setTimeout(() => window.removeEventListener("click", stop, { capture: true }));
}
