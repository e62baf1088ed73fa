/** Dragging a card with a finger or a mouse. */

const SLOP_PX = 8;
/** A hasty tap slides a little. Until it has strayed this far, a press still counts as one. */
export const TAP_PX = 16;

/**
 * Follow a press until it ends. One that stays put is left to become a click.
 * @param {PointerEvent} press
 * @param {(pointer: PointerEvent) => void} onDrag Called at each move, once the drag has begun.
 * @param {(drop: PointerEvent | null) => void} onEnd Called before any click. `drop` is null unless
 *   a drag was completed.
 */
export function trackPress(press, onDrag, onEnd) {
  const listening = new AbortController();
  let farthest = 0;

  /** @param {PointerEvent} event */
  const move = (event) => {
    const away = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    farthest = Math.max(farthest, away);
    if (farthest > SLOP_PX) onDrag(event);
  };

  /** @param {PointerEvent} event */
  const end = (event) => {
    listening.abort();
    const dragged = farthest > TAP_PX;
    if (dragged) swallowClick();
    onEnd(dragged && event.type === "pointerup" ? event : null);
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

/**
 * Drag the pressed element itself. The style sheet moves it by `--drag-x` and `--drag-y`.
 * @param {PointerEvent} press
 * @param {(drop: PointerEvent | null) => unknown} onEnd The card stays where it was dropped until
 *   what this returns has settled.
 */
export function followPress(press, onEnd) {
  const element = /** @type {HTMLElement} */ (press.currentTarget);

  /** @param {PointerEvent} pointer */
  const move = ({ clientX, clientY }) => {
    element.toggleAttribute("data-dragging", true);
    element.style.setProperty("--drag-x", `${clientX - press.clientX}px`);
    element.style.setProperty("--drag-y", `${clientY - press.clientY}px`);
  };

  // The click comes first, while the page is still as the finger found it.
  trackPress(press, move, (drop) =>
    setTimeout(async () => {
      await onEnd(drop);
      element.removeAttribute("data-dragging");
    }),
  );
}

/** A mouse clicks at the end of a drag, which would count as a tap too. */
function swallowClick() {
  const stop = (/** @type {Event} */ click) => click.stopPropagation();
  window.addEventListener("click", stop, { capture: true });
  setTimeout(() => window.removeEventListener("click", stop, { capture: true }));
}
