/** The dialog that gives out the replay's link, takes it back, and downloads the record. */

import { html, nothing } from "lit-html";
import { withPlace } from "replay/address.js";
import { glyph } from "replay/deck.js";
import { request } from "replay/request.js";
import { projector, replay } from "replay/show.js";
import { button, menuSwitch } from "site/buttons.js";
import { gettext } from "site/i18n.js";
import { copyableLink } from "site/invite.js";
import { say } from "site/voice.js";

/** @import { App } from "site/app.js" */

let startsHere = false;

/**
 * @param {App} app
 * @param {"POST" | "DELETE"} method
 */
async function change(app, method) {
  try {
    replay.link = (await request(replay.sharing ?? "", method))?.url ?? null;
    say(standing());
    app.refuse("");
  } catch (error) {
    app.refuse(/** @type {Error} */ (error).message);
  }
}

function standing() {
  if (replay.match.public) return gettext("This match is public, so anyone can watch it.");
  if (!replay.sharing) return gettext("Only those who were at this match can share it.");
  return replay.link
    ? gettext("Anyone with this link can watch the match and see every hand, but not the chat.")
    : gettext(
        "This match is private to those who were there. A link opens it to anyone who has it.",
      );
}

/**
 * @param {App} app
 * @param {string} address
 */
function link(app, address) {
  const place = projector.wanted;
  const flip = (/** @type {boolean} */ on) => {
    startsHere = on;
    app.redraw();
  };
  const label = gettext("Start at move %(number)s, in this view", { number: place.at });
  return html`${copyableLink(startsHere ? withPlace(address, place) : address, gettext("Replay link"))}
    <div class="menu">${menuSwitch("flag", label, startsHere, flip)}</div>`;
}

/** @param {App} app */
function shareButton(app) {
  return replay.link
    ? button(gettext("Stop sharing"), () => change(app, "DELETE"), "danger")
    : button(gettext("Make a link"), () => change(app, "POST"), "primary");
}

/** @type {(app: App) => import("site/dialogs.js").Contents} */
export function sharing(app) {
  const body = html`<p class="dialog-lead">${standing()}</p>
    ${replay.link ? link(app, replay.link) : nothing} ${replay.sharing ? shareButton(app) : nothing}
    <a class="button" href=${replay.record} download>
      ${glyph("download")}${gettext("Download the record")}
    </a>`;
  return [gettext("Share this replay"), body];
}
