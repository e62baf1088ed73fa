/**
 * Cards in the air. The table is always drawn in its true state first; a flight is a stand-in that
 * travels through a layer above it, while the real card is see-through. Nothing waits for a
 * flight, and ending one at any moment leaves the table right.
 */

import { html, nothing, render } from "lit-html";

/** @import { Markup } from "site/types.js" */

/** @typedef {{x: number, y: number, width: number, height: number, angle: number}} Spot By its middle. */

/**
 * @typedef {object} Flight
 * @property {Spot | null} from Without it, the card only fades in.
 * @property {Spot | null} to
 * @property {Markup} side The side that is up when it lands.
 * @property {Markup} [firstSide] The side that is up at first, if it turns over.
 * @property {Element | null} [becomes] The real card. With none, the stand-in fades as it lands.
 * @property {boolean} [staysOpaque] Lands without fading, since another stand-in takes over.
 * @property {number} [delay]
 * @property {number} [duration]
 * @property {boolean} [waitsInView] Lies at `from` during the delay.
 */

export const FLIGHT_MS = 260;
const SWEEP_MS = 340;
const FADE_MS = 160;
const STALE_MS = 3000;
const EASE_OUT = "cubic-bezier(0.25, 0.6, 0.35, 1)";
export const CALM = matchMedia("(prefers-reduced-motion: reduce)");

const sky = Object.assign(document.createElement("div"), { className: "sky", ariaHidden: "true" });

/** @type {Set<{becomes?: Element | null, end: () => void}>} */
const aloft = new Set();

/**
 * End flights at once.
 * @param {(becomes: Element | null | undefined) => boolean} [isMeant]
 */
export function land(isMeant = () => true) {
  for (const flight of aloft) if (isMeant(flight.becomes)) flight.end();
}

// Flights aim at places on the screen, which these change.
for (const type of ["resize", "scroll"]) window.addEventListener(type, () => land());
document.addEventListener("visibilitychange", () => land());
window.addEventListener("pointerdown", ({ target }) => {
  const pressed = target instanceof Element ? target.closest("button") : null;
  if (pressed) land((becomes) => pressed.contains(becomes ?? null));
});

/**
 * Start a move's motion when its table is on the screen.
 * @param {() => void} start
 * @returns {number} For `cancelAnimationFrame`.
 */
export function onceDrawn(start) {
  const asked = performance.now();
  return requestAnimationFrame(() => {
    // The tab was hidden in between, and this is old news.
    if (performance.now() - asked > STALE_MS) return;
    land((becomes) => becomes?.isConnected === false);
    start();
  });
}

/**
 * Where something is on the screen, or null if it isn't shown.
 * @param {Element | null | undefined} element
 * @param {Element | null | undefined} [tilted] What gives it its tilt, if not itself.
 * @returns {Spot | null}
 */
export function spotOf(element, tilted = element) {
  const box = element?.getBoundingClientRect();
  if (!tilted || !box?.width) return null;
  const { rotate, transform } = getComputedStyle(tilted);
  const { a, b } = new DOMMatrix(transform);
  const angle = (Number.parseFloat(rotate) || 0) + (Math.atan2(b, a) * 180) / Math.PI;
  // The box is that of the tilted card, and so larger than the card.
  const [cos, sin] = [Math.cos, Math.sin].map((part) => Math.abs(part((angle * Math.PI) / 180)));
  const squash = cos * cos - sin * sin;
  return {
    x: box.left + box.width / 2,
    y: box.top + box.height / 2,
    width: (box.width * cos - box.height * sin) / squash,
    height: (box.height * cos - box.width * sin) / squash,
    angle,
  };
}

/**
 * A small card, held at a seat.
 * @param {number} seat
 * @returns {Spot | null}
 */
export function seatSpot(seat) {
  const place = document.querySelector(`[data-seat="${seat}"]`);
  const spot = spotOf(place?.querySelector(".portrait") ?? place);
  if (!spot) return null;
  const height = Math.min(spot.width, spot.height) * 0.9;
  return { ...spot, width: height * 0.7, height, angle: -14 };
}

/** @param {Flight} flight */
export function fly(flight) {
  const { from, to, side, firstSide, becomes, delay = 0, duration = FLIGHT_MS } = flight;
  if (CALM.matches || !from || !to) {
    becomes?.animate({ opacity: [0, 1] }, FADE_MS);
    return;
  }
  // Drawn at the larger of its two sizes, so that it stays sharp.
  const size = from.width > to.width ? from : to;
  const ghost = launch(
    html`${firstSide ? html`<div>${firstSide}</div>` : nothing}<div>${side}</div>`,
    size,
  );
  ghost.className = "flying";
  /** @type {KeyframeAnimationOptions} */
  const timing = { delay, duration, fill: flight.waitsInView ? "backwards" : "none" };
  const path = [from, to].map((spot) => placing(spot, size));
  const fading = { opacity: [1, 1, becomes || flight.staysOpaque ? 1 : 0], offset: [0, 0.75] };
  const animations = [
    ghost.animate({ transform: path }, { ...timing, easing: EASE_OUT }),
    ghost.animate(fading, timing),
  ];
  if (firstSide) turnOver(ghost, { delay, duration: duration * 0.7, fill: "both" });
  if (becomes) animations.push(becomes.animate({ opacity: [0, 0] }, delay + duration));
  track(ghost, animations, becomes);
}

/**
 * Show cards that have left the table already: they lie at `from` for `stay`, and then go to `to`.
 * With reduced motion, or nowhere to go, they fade where they lie.
 * @param {{from: Spot, to: Spot | null, side: Markup, delay: number, stay: number}} sweeping
 */
export function sweep({ from, to, side, delay, stay }) {
  const ghost = launch(side, from);
  ghost.className = "swept";
  const goal = CALM.matches ? from : (to ?? from);
  const timing = { delay, duration: stay + SWEEP_MS };
  const leaves = stay / timing.duration;
  const transform = [from, from, goal].map((spot) => placing(spot, from));
  const fades = goal === from ? leaves : (leaves + 3) / 4;
  track(ghost, [
    ghost.animate({ transform, offset: [0, leaves], easing: "ease-in-out" }, timing),
    ghost.animate({ opacity: [1, 1, 0], offset: [0, fades] }, timing),
  ]);
}

/**
 * Move a real card from where it was. Its place, and so what a tap finds, has changed already.
 * @param {Element} card
 * @param {Spot} from
 * @param {Spot} to
 */
export function slide(card, from, to) {
  const [x, y] = [from.x - to.x, from.y - to.y];
  if (CALM.matches || Math.hypot(x, y, from.width - to.width) < 1) return;
  const scale = `scale(${from.width / to.width}, ${from.height / to.height})`;
  card.animate(
    { transform: [`translate(${x}px, ${y}px) ${scale}`, "none"] },
    { duration: FLIGHT_MS, easing: EASE_OUT },
  );
}

/**
 * Show a picture over a spot for a moment. With reduced motion it only fades.
 * @param {Markup} picture
 * @param {Spot} spot
 * @param {{transform: string[], opacity: number[]}} frames
 * @param {{delay: number, duration: number}} timing
 */
export function flourish(picture, spot, { transform, opacity }, timing) {
  const ghost = launch(picture, spot);
  const steps = CALM.matches ? ["", ""] : transform;
  const path = steps.map((step) => `${placing({ ...spot, angle: 0 }, spot)} ${step}`);
  track(ghost, [
    ghost.animate({ transform: path }, { ...timing, easing: "ease-out" }),
    ghost.animate({ opacity }, timing),
  ]);
}

/**
 * @param {Markup} content
 * @param {Spot} size
 */
function launch(content, { width, height }) {
  const ghost = document.createElement("div");
  ghost.style.cssText = `width:${width}px;height:${height}px;--card-radius:${width / 8}px`;
  render(content, ghost);
  if (!sky.isConnected) document.body.append(sky);
  return sky.appendChild(ghost);
}

/**
 * @param {Spot} spot
 * @param {Spot} size
 */
function placing({ x, y, width, height, angle }, size) {
  const corner = `${x - size.width / 2}px, ${y - size.height / 2}px`;
  return `translate(${corner}) rotate(${angle}deg) scale(${width / size.width}, ${height / size.height})`;
}

/**
 * @param {Element} ghost
 * @param {KeyframeAnimationOptions} timing
 */
function turnOver({ children: [first, last] }, timing) {
  first.animate({ transform: ["scaleX(1)", "scaleX(0)", "scaleX(0)"] }, timing);
  last.animate({ transform: ["scaleX(0)", "scaleX(0)", "scaleX(1)"] }, timing);
}

/**
 * @param {Element} ghost
 * @param {Animation[]} animations
 * @param {Element | null} [becomes]
 */
function track(ghost, animations, becomes) {
  const end = () => {
    aloft.delete(flight);
    for (const animation of animations) animation.finish();
    ghost.remove();
  };
  const flight = { becomes, end };
  aloft.add(flight);
  animations[0].onfinish = end;
}
