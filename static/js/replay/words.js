/** What the replay says of the step on show, in print and aloud. */

import { projector, replay } from "replay/show.js";
import { gettext } from "site/i18n.js";
import { sentences } from "site/log.js";

/** @import { App } from "site/app.js" */

/** @param {number} at */
export function position(at) {
  return gettext("Move %(number)s of %(count)s", { number: at, count: replay.match.last });
}

/** @param {import("replay/types.js").Viewpoint} viewpoint */
export function viewpointName(viewpoint) {
  if (viewpoint === "all") return gettext("All hands");
  if (viewpoint === "watcher") return gettext("No hands");
  return gettext("%(name)s's view", { name: replay.room.seats[Number(viewpoint)].name });
}

/** Empty but at the last step of a match that was ended early. */
export function earlyEnding() {
  const { ended_early, last } = replay.match;
  const isThere = ended_early && projector.shown?.at === last;
  return isThere ? gettext("The match was ended here, with no winner.") : "";
}

/** @param {App} app */
export function narration(app) {
  return sentences(app, projector.events).join(" ");
}
