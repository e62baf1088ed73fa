/** The replay's dialogs, in place of the room's. */

import { html, nothing } from "lit-html";
import { glyph } from "replay/deck.js";
import { replayKeys } from "replay/keys.js";
import { sharing } from "replay/sharing.js";
import { replay } from "replay/show.js";
import { menuItem } from "site/buttons.js";
import { gettext } from "site/i18n.js";
import { keyList, rowOf } from "site/key-help.js";
import { languageButton, opener, switches } from "site/menu.js";
import { ruleGroup, rulesInPlay, rulesName } from "site/rules.js";
import { goalOf, scoreboard } from "site/scores.js";
import { roomShortcuts } from "site/shortcuts.js";
import { headline } from "site/winners.js";

/** @import { App } from "site/app.js" */
/** @import { Contents, Dialogs } from "site/dialogs.js" */
/** @import { Room } from "site/types.js" */

const dates = new Intl.DateTimeFormat(document.documentElement.lang, {
  dateStyle: "medium",
  timeStyle: "short",
});

/** @type {(app: App) => Contents} */
function menu(app) {
  const [sound, , shortcuts] = switches(app);
  const body = html`<div class="menus">
    <div class="menu-you">
      <p class="played-on">
        <strong>${app.page.gameName}</strong>${dates.format(new Date(replay.startedAt))}
      </p>
      ${languageButton()}
    </div>
    <div class="tiles menu-room">
      ${opener(app, "rules", "rules", gettext("Rules"))}
      ${opener(app, "scores", "trophy", gettext("Scores"))}
      ${opener(app, "log", "log", gettext("Moves"))}
      ${opener(app, "invite", "invite", gettext("Share"))}
      <a href=${replay.record} download>${glyph("download")}${gettext("Download the record")}</a>
      ${opener(app, "keys", "keyboard", gettext("Keyboard"))}
    </div>
    <div class="menu menu-switches">${sound}${shortcuts}</div>
    <div class="tiles menu-device">
      ${menuItem("leave", gettext("Back to the games"), () => location.assign(app.page.home))}
    </div>
  </div>`;
  return [gettext("Menu"), body];
}

/** @type {(app: App, room: Room) => Contents} */
function scores(app, room) {
  const { table, board } = app;
  if (!table) return null;
  const [standing, result] = [board.standing(table), board.result(table)];
  const isOver = room.status === "finished";
  const note = result?.note || (isOver ? "" : goalOf(standing));
  const lead = note ? html`<p class="dialog-lead">${note}</p>` : nothing;
  return [
    result ? headline(room, result.winners) : gettext("Scores"),
    [lead, scoreboard(table.seats, standing, result, table, isOver)],
  ];
}

/** @type {(app: App, room: Room) => Contents} */
function rules(_, room) {
  const { changed, kept } = rulesInPlay(room);
  const body = html`<div class="rules-head" tabindex="0"><p><strong>${rulesName(room)}</strong></p></div>
    ${ruleGroup(gettext("Changes from Official"), changed)}
    ${ruleGroup(gettext("As in Official"), kept)}`;
  return [gettext("Rules"), body];
}

/** @type {(app: App) => Contents} */
function keys(app) {
  const body = html`<div class="key-help" role="group" tabindex="0" aria-labelledby="dialog-title">
    ${keyList(gettext("Replay controls"), replayKeys())}
    ${keyList(gettext("Around the table"), roomShortcuts(app).map(rowOf))}
  </div>`;
  return [gettext("Keyboard"), body];
}

/** @type {Dialogs} */
export const DIALOGS = { menu, scores, rules, keys, invite: sharing };
