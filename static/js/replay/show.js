/** The one replay that this page shows, and what runs it. */

import { placeInAddress } from "replay/address.js";
import { Projector } from "replay/projector.js";
import { Transport } from "replay/transport.js";

/** @type {import("replay/types.js").Replay} */
export const replay = JSON.parse(document.getElementById("replay")?.textContent ?? "");
export const projector = new Projector(replay, placeInAddress(replay));
export const transport = new Transport(projector, replay.match);
