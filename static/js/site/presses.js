/** What kind of press is behind the click or the shortcut that is being handled. */

/** @typedef {{key: string, x: number, y: number, at: number}} Press `key` is empty for a pointer. */

const DOUBLE_MS = 500;
const HOLD_MS = 500;
const SAME_SPOT_PX = 24;
/** A screen reader clicks with no press before it, so an old one says nothing about the click. */
const FORGOTTEN_MS = 1000;

let latest = { key: "", x: 0, y: 0, at: -Infinity, again: false };
let held = { ms: 0, until: -Infinity };

/** @param {Press} press */
export function wouldBeSecond({ key, x, y, at }) {
  const near = Math.hypot(x - latest.x, y - latest.y) <= SAME_SPOT_PX;
  return near && key === latest.key && at - latest.at < DOUBLE_MS;
}

/** @param {Press} press */
function note(press) {
  latest = { ...press, again: wouldBeSecond(press) };
  held = { ms: 0, until: -Infinity };
}

addEventListener(
  "pointerdown",
  ({ clientX: x, clientY: y, timeStamp: at }) => note({ key: "", x, y, at }),
  { capture: true },
);
addEventListener(
  "keydown",
  ({ key, repeat, timeStamp: at }) => repeat || note({ key, x: 0, y: 0, at }),
  { capture: true },
);
addEventListener(
  "pointerup",
  ({ timeStamp }) => {
    held = { ms: timeStamp - latest.at, until: timeStamp };
  },
  { capture: true },
);

/**
 * Whether it is the second half of a double tap, or of one key struck twice. The first half may
 * have put something else in its way.
 */
export function isSecondPress() {
  return latest.again && performance.now() - latest.at < FORGOTTEN_MS;
}

export function isLongPress() {
  return held.ms >= HOLD_MS && performance.now() - held.until < FORGOTTEN_MS;
}
