/** An element marked `data-zone` is one stop for Tab, and the arrows move among its controls. */

/** @param {Element | null} element */
export function zoneOf(element) {
  return /** @type {HTMLElement | null} */ (element?.closest("[data-zone]") ?? null);
}

/** @param {string | undefined} name */
export function zoneNamed(name) {
  return zoneOf(document.querySelector(`[data-zone="${name}"]:not([inert] *, [inert])`));
}

/** @param {Element | null} zone */
export function controlsIn(zone) {
  /** @type {HTMLElement[]} */
  const all = [.../** @type {any} */ (zone?.querySelectorAll("button:enabled, a[href]") ?? [])];
  return all.filter((control) => zoneOf(control) === zone && !control.closest("[hidden]"));
}

/**
 * The control that Tab stops at: the one in focus, else the one that last was, else the first.
 * @param {Element | null} zone
 * @param {HTMLElement[]} [controls]
 * @returns {HTMLElement | undefined}
 */
export function stopOf(zone, controls = controlsIn(zone)) {
  return (
    controls.find((control) => control === document.activeElement) ??
    controls.find((control) => control.getAttribute("tabindex") === "0") ??
    controls[0]
  );
}

/** @param {Element | null} zone */
export function placeStop(zone) {
  const controls = controlsIn(zone);
  const stop = stopOf(zone, controls);
  for (const control of controls) {
    const index = control === stop ? "0" : "-1";
    if (control.getAttribute("tabindex") !== index) control.setAttribute("tabindex", index);
  }
}

/** @param {Element} element */
export function middleOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, height };
}

/**
 * The nearest control in the next row. A raised card or the curve of a fan is not another row.
 * @param {HTMLElement[]} controls
 * @param {HTMLElement} from
 * @param {1 | -1} way Down or up.
 */
function inNextRow(controls, from, way) {
  const start = middleOf(from);
  const slack = start.height / 2;
  const beyond = controls
    .map((control) => {
      const { x, y } = middleOf(control);
      return { control, across: Math.abs(x - start.x), along: (y - start.y) * way };
    })
    .filter(({ along }) => along > slack);
  const nearest = Math.min(...beyond.map(({ along }) => along));
  const row = beyond.filter(({ along }) => along < nearest + slack);
  return row.sort((a, b) => a.across - b.across)[0]?.control ?? from;
}

/** @type {Record<string, (controls: HTMLElement[], at: number) => HTMLElement | undefined>} */
export const STEPS = {
  ArrowLeft: (controls, at) => controls.at(at - 1),
  ArrowRight: (controls, at) => controls[(at + 1) % controls.length],
  ArrowUp: (controls, at) => inNextRow(controls, controls[at], -1),
  ArrowDown: (controls, at) => inNextRow(controls, controls[at], 1),
  Home: (controls) => controls[0],
  End: (controls) => controls.at(-1),
};
