/** Gets the player into a match: on a server if one answers, and otherwise alone. */

import { GuestDoor } from "arena/link/guest-door.js";
import { OnlineLink } from "arena/link/online.js";
import { NoServer } from "arena/link/refusals.js";
import { SiteDoor } from "arena/link/site-door.js";
// Not imported later, since by then the server that has it may be gone.
import { SoloLink } from "arena/link/solo.js";

export { suggestedCode, suggestedServer } from "arena/link/memory.js";
export { JoinRefused } from "arena/link/refusals.js";

/** @typedef {import("arena/link/types.js").Link} Link */
/** @typedef {import("arena/link/types.js").LinkListener} LinkListener */
/** @typedef {import("arena/link/types.js").LinkPage} LinkPage */
/** @typedef {import("arena/link/types.js").Wish} Wish */

/**
 * Throws JoinRefused if a server says no, or if what was typed can't be used.
 * @param {LinkPage} page It gains the facts of the room that is joined.
 * @param {Wish} wish
 * @param {LinkListener} listener
 * @returns {Promise<Link>}
 */
export async function join(page, wish, listener) {
  try {
    return await OnlineLink.open(doorFor(page, wish), page.constants, wish, listener);
  } catch (failure) {
    if (failure instanceof NoServer) return new SoloLink(page.constants, wish, listener);
    throw failure;
  }
}

/**
 * @param {LinkPage} page
 * @param {Wish} wish
 */
function doorFor(page, wish) {
  if (!page.exported) return new SiteDoor(page, wish);
  if (!wish.server?.trim()) throw new NoServer();
  return new GuestDoor(page, wish);
}
