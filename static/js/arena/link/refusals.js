/** The two ways in which a join fails: the server says no, or there is no server. */

import { CLOSED } from "site/close-codes.js";
import { gettext } from "site/i18n.js";

/** Close codes that a page of the server's own never has to explain. */
export const UNLISTED = 4412;
export const UNAVAILABLE = 4503;

export class NoServer extends Error {}

export class JoinRefused extends Error {
  /**
   * @param {string} message Translated.
   * @param {{field?: "name" | "server" | "code", closeCode?: number}} [cause]
   */
  constructor(message, { field, closeCode } = {}) {
    super(message);
    /** The form's field to put right, if there is one. */
    this.field = field;
    this.closeCode = closeCode;
  }
}

/** @type {Record<number, () => string>} */
const REASONS = {
  [CLOSED.signedOut]: () => gettext("The server doesn't know who you are. Reload, and try again."),
  [CLOSED.full]: () => gettext("There is no free seat, and the host has turned watching off."),
  [CLOSED.gone]: () => gettext("This room is closed, or the code is wrong."),
  [CLOSED.moved]: () => gettext("Your seat has moved to another device."),
  [CLOSED.removed]: () => gettext("The host took you out of this room."),
  [CLOSED.locked]: () => gettext("The host has locked this room. Ask them to unlock it."),
  [UNAVAILABLE]: () => gettext("The server can't let anyone in right now. Try again in a moment."),
  [UNLISTED]: () =>
    gettext(
      "That server doesn't allow this site. Ask its owner to add %(site)s to ARENA_ORIGINS.",
      {
        site: location.origin,
      },
    ),
};

/**
 * Why a socket closed before it was let in.
 * @param {number} closeCode
 * @param {number | null} [imposedWait] In milliseconds.
 */
export function failureOf(closeCode, imposedWait = null) {
  if (imposedWait) {
    const seconds = Math.ceil(imposedWait / 1000);
    const message = gettext("Too many tries. Wait %(seconds)s s, then try again.", { seconds });
    return new JoinRefused(message, { closeCode });
  }
  return closeCode in REASONS
    ? new JoinRefused(REASONS[closeCode](), { closeCode })
    : new NoServer();
}

/**
 * @param {unknown} failure
 * @param {number} closeCode
 */
export function isRefusedAs(failure, closeCode) {
  return failure instanceof JoinRefused && failure.closeCode === closeCode;
}
