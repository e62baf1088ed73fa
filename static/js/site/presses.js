/** What kind of press is behind the click or the shortcut that is being handled. */

/** @typedef {{key: string, x: number, y: number, at: number}} Press `key` is empty for a pointer. */

const DOUBLE_MS = 500;
const HOLD_MS = 500;
const SAME_SPOT_PX = 24;
/** A screen reader clicks with no press before it, so an old one says nothing about the click. */
const FORGOTTEN_MS = 1000;

/** @type {Press} */
let latest = { key: "", x: 0, y: 0, at: -Infinity };
let isSecond = false;
let isLong = false;
/** A press is timed by when it was made, but a busy page may hear of it much later. */
let heardAt = -Infinity;

/** @param {Press} press */
export function wouldBeSecond({ key, x, y, at }) {
  const near = Math.hypot(x - latest.x, y - latest.y) <= SAME_SPOT_PX;
  return near && key === latest.key && at - latest.at < DOUBLE_MS;
}

/** @param {Press} press */
function begin(press) {
  isSecond = wouldBeSecond(press);
  isLong = false;
  latest = press;
  heardAt = performance.now();
}

/** @param {PointerEvent} lift */
function end({ timeStamp }) {
  isLong = timeStamp - latest.at >= HOLD_MS;
  heardAt = performance.now();
}

function isRecent() {
  return performance.now() - heardAt < FORGOTTEN_MS;
}

const FIRST = { capture: true };
addEventListener(
  "pointerdown",
  ({ clientX: x, clientY: y, timeStamp: at }) => begin({ key: "", x, y, at }),
  FIRST,
);
addEventListener(
  "keydown",
  ({ key, repeat, timeStamp: at }) => repeat || begin({ key, x: 0, y: 0, at }),
  FIRST,
);
addEventListener("pointerup", end, FIRST);

/**
 * Whether it is the second half of a double tap, or of one key struck twice. The first half may
 * have put something else in its way.
 */
export function isSecondPress() {
  return isSecond && !isLong && isRecent();
}

export function isLongPress() {
  return isLong && isRecent();
}
