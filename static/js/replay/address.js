/** The step and the viewpoint in the page's address, so that a reload or a bookmark keeps them. */

/** @import { Place, Replay } from "replay/types.js" */

/** Safari throws if the address changes too often. */
const SETTLE_MS = 350;
let isDue = false;

/** @param {Replay} replay */
export function viewpointsOf({ room }) {
  return ["all", "watcher", ...room.seats.map((_, seat) => String(seat))];
}

/**
 * What makes no sense gives way to the first deal, seen from your own seat or with all hands.
 * @param {Replay} replay
 * @returns {Place}
 */
export function placeInAddress(replay) {
  const query = new URLSearchParams(location.search);
  const at = Number.parseInt(query.get("at") ?? "", 10) || 0;
  const viewpoint = viewpointsOf(replay).find((name) => name === query.get("view"));
  return {
    at: Math.max(0, Math.min(at, replay.match.last)),
    viewpoint: viewpoint ?? String(replay.seat ?? "all"),
  };
}

/**
 * @param {string} address
 * @param {Place} place
 */
export function withPlace(address, { at, viewpoint }) {
  const placed = new URL(address);
  placed.searchParams.set("at", String(at));
  placed.searchParams.set("view", viewpoint);
  return placed.href;
}

/** @param {() => Place} place Asked a moment later, when the address is written. */
export function keepInAddress(place) {
  if (isDue) return;
  isDue = true;
  setTimeout(() => {
    isDue = false;
    history.replaceState(null, "", withPlace(location.href, place()));
  }, SETTLE_MS);
}
