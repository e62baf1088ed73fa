/** Why the server closes a room's socket. */

/** After these, connecting again would not help. */
export const CLOSED = {
  signedOut: 4401,
  full: 4403,
  gone: 4404,
  moved: 4409,
  removed: 4410,
  locked: 4423,
};

export const TOO_FAST = 4429;
/** The room has changed between cards and the arena. */
export const OTHER_PAGE = 4205;

/** @param {number} code */
export function isFinal(code) {
  return Object.values(CLOSED).includes(code);
}
