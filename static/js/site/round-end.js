/** The end of a round: confetti over the last card, then the sheet of results. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { clockVars, cssVars } from "site/css.js";
import { formatList, gettext, ngettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { scoreboard } from "site/scores.js";
import { notice, reconnecting } from "site/status.js";
import { takeSeat } from "site/watchers.js";

/** @import { App } from "site/app.js" */
/** @import { Room, Table } from "site/types.js" */

const CONFETTI = Array.from({ length: 48 }, () =>
  cssVars({ angle: `${Math.random()}turn`, reach: Math.random(), spin: Math.random() - 0.5 }),
);

function confetti() {
  return html`<div class="confetti" aria-hidden="true">
    ${CONFETTI.map((piece) => html`<i .style=${piece}></i>`)}
  </div>`;
}

/**
 * @param {Room} room
 * @param {number[]} winners
 */
function headline({ seats, seat, status }, winners) {
  const matchOver = status === "finished";
  if (winners.length === 1 && winners[0] === seat) {
    return matchOver ? gettext("You win the match!") : gettext("You win the round!");
  }
  const count = winners.length;
  const you = winners.some((winner) => winner === seat) ? [gettext("You")] : [];
  const others = winners.filter((winner) => winner !== seat).map((at) => seats[at]?.name ?? "");
  const names = formatList([...you, ...others]);
  return matchOver
    ? ngettext("%(names)s wins the match!", "%(names)s win the match!", count, { names })
    : ngettext("%(names)s wins the round!", "%(names)s win the round!", count, { names });
}

/**
 * @param {App} app
 * @param {Room} room
 */
function onward(app, room) {
  if (app.client.offline) return reconnecting(app);
  if (room.seat === null) return takeSeat(app, room);
  if (room.seats[room.seat].ready) {
    const awaited = room.seats.filter((seat) => !seat.bot && seat.connected && !seat.ready);
    const names = formatList(awaited.map(({ name }) => name));
    const text = names ? gettext("Waiting for %(names)s…", { names }) : room.cannot_start;
    return html`<p class="hint">${text}</p>`;
  }
  return html`<button type="button" class="button primary" @click=${() => app.ask("next")}>
    ${room.status === "finished" ? gettext("Rematch") : gettext("Next round")}
  </button>`;
}

/**
 * @param {App} app
 * @param {Room} room
 * @param {Table} table
 */
export function roundEnd(app, room, table) {
  const result = app.board.result(table);
  if (!result) return nothing;
  if (app.celebrating) return confetti();
  const standing = app.board.standing(table);
  const { clock } = table;
  return html`<div class="round-end">
    <section class="sheet" aria-labelledby="round-headline" data-round-end>
      <header>
        <span class="sheet-trophy">${icon("trophy")}</span>
        <h2 id="round-headline">${headline(room, result.winners)}</h2>
        <p>${standing.goal}</p>
      </header>
      ${scoreboard(room.seats, standing, result)}
      <footer>
        ${clock ? keyed(clock, html`<div class="wait-bar" .style=${clockVars(clock)}></div>`) : nothing}
        ${notice(app)}
        ${
          room.status === "finished"
            ? html`<button type="button" class="button" @click=${() => app.leave()}>
                ${gettext("Leave")}
              </button>`
            : nothing
        }
        ${onward(app, room)}
      </footer>
    </section>
  </div>`;
}
