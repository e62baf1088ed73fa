/** Countdowns. A due time here is by this device's clock, in milliseconds. */

/**
 * Only the server's own two times are compared, so a wrong clock on the phone doesn't matter.
 * @param {number | null} serverTime
 * @param {number} serverNow
 */
export function localTime(serverTime, serverNow) {
  return serverTime === null ? null : Date.now() + serverTime - serverNow;
}

/** @param {number | null} due */
export function isPast(due) {
  return due !== null && due <= Date.now();
}

/** @param {number} ms Shown as 0:20. */
export function formatDuration(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {number} due */
export function countdown(due) {
  return formatDuration(due - Date.now());
}

/**
 * Milliseconds until any of these countdowns shows another second, or null if all have run out.
 * @param {(number | null)[]} dues
 */
export function untilNextTick(dues) {
  const now = Date.now();
  const waits = dues.flatMap((due) => (due && due > now ? (due - now) % 1000 || 1000 : []));
  return waits.length > 0 ? Math.min(...waits) : null;
}

/** @param {() => void} work What would hold up the frame that answers a tap. */
export function afterPaint(work) {
  requestAnimationFrame(() => setTimeout(work));
}
