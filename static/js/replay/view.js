/** The replay's page: the game's own board, with a deck of controls in place of its buttons. */

import { html, nothing } from "lit-html";
import { deck, glyph, roundChoice, viewpointChoice } from "replay/deck.js";
import { projector } from "replay/show.js";
import { earlyEnding, narration, position } from "replay/words.js";
import { barOpener } from "site/bar.js";
import { button } from "site/buttons.js";
import { dialog } from "site/dialogs.js";
import { gettext } from "site/i18n.js";
import { confetti } from "site/round-end.js";
import { logPanel, scorePanel } from "site/sides.js";
import { headline } from "site/winners.js";

/** @import { App } from "site/app.js" */
/** @import { Table } from "site/types.js" */

function trouble() {
  return html`<div class="reconnecting" role="alert">
    <small>${projector.trouble}</small>${button(gettext("Retry"), () => projector.check(), "quiet")}
  </div>`;
}

/**
 * What has just happened matters most here, so it has the large print.
 * @param {App} app
 * @param {string} prompt
 */
function status(app, prompt) {
  const { table, board, client, moments } = app;
  if (projector.trouble) return html`<div class="status">${trouble()}</div>`;
  const result = table && board.result(table);
  const won = result && client.room ? headline(client.room, result.winners) : "";
  const ending = earlyEnding() || won;
  const small = `${position(projector.shown?.at ?? 0)} · ${ending ? narration(app) : prompt}`;
  const tone = moments.notice ? "refused" : ending ? "your-turn" : "";
  return html`<div class="status">
    <button type="button" class="status-text ${tone}" title=${gettext("Show the moves so far")}
      data-opens="log" @click=${() => app.open("log")}>
      <span class="status-latest">${small}</span>
      <span class="status-prompt" data-status>${moments.notice || ending || narration(app)}</span>
    </button>
    ${result ? button(gettext("Scores"), () => app.open("scores"), "primary") : nothing}
  </div>`;
}

/**
 * @param {App} app
 * @returns {Partial<Table>}
 */
export function tableParts(app) {
  return { status: (prompt) => status(app, prompt), watching: () => html`` };
}

/** @param {App} app */
function bar(app) {
  return html`<header class="bar">
    ${barOpener(app, "menu", gettext("Menu"))}
    <h1 class=${app.wide ? "" : "visually-hidden"}>
      ${gettext("%(game)s replay", { game: app.page.gameName })}
    </h1>
    ${roundChoice()} ${viewpointChoice()}
    <button type="button" class="icon-button bar-end" aria-label=${gettext("Share")}
      title=${gettext("Share")} data-opens="invite" @click=${() => app.open("invite")}>
      ${glyph("share")}
    </button>
  </header>`;
}

/** @param {App} app */
export function replayView(app) {
  const { room, state } = app.client;
  const { table, board } = app;
  if (!room || !table) {
    const loading = html`<p class="reconnecting">
      <span class="spinner"></span>${gettext("Loading the replay…")}
    </p>`;
    return html`<main class="doorstep">${projector.trouble ? trouble() : loading}</main>`;
  }
  return html`<div class="room playing replay ${room.seat === null ? "watching" : ""}"
      data-version=${state?.version} ?data-loading=${projector.isBehind && !projector.trouble}>
      ${bar(app)}
      <main>${board.render(table)} ${app.sawRoundEnd ? confetti() : nothing}</main>
      ${deck()} ${app.wide ? [logPanel(app), scorePanel(app, table, room.status === "finished")] : nothing}
    </div>
    ${dialog(app, room)}`;
}
