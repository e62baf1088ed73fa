/** The guided hand's page: the game's own board, with a coach and without the room around it. */

import { html, nothing } from "lit-html";
import { dialog } from "site/dialogs.js";
import { gettext, pgettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { prefers, setPreference } from "site/preferences.js";
import { confetti } from "site/round-end.js";

/** @import { Coach } from "guide/coach.js" */
/** @import { Lesson } from "guide/lesson.js" */
/** @import { App } from "site/app.js" */

/** @param {Lesson} lesson */
function progress({ done, length }) {
  const label = gettext("Step %(step)s of %(count)s", {
    step: Math.min(done + 1, length),
    count: length,
  });
  return html`<span class="guide-progress" role="img" aria-label=${label}>
    ${Array.from({ length }, (_, at) => html`<i class=${at < done ? "done" : ""}></i>`)}
  </span>`;
}

/** @param {App} app */
function soundSwitch(app) {
  const muted = prefers("muted");
  const toggle = () => {
    setPreference("muted", !muted);
    app.redraw();
  };
  return html`<button type="button" class="icon-button" aria-label=${gettext("Sound")}
    aria-pressed=${!muted} @click=${toggle}>${icon(muted ? "silent" : "sound")}</button>`;
}

/**
 * @param {App} app
 * @param {Lesson} lesson
 * @param {Coach} coach
 */
export function guideView(app, lesson, coach) {
  const { table, board, page } = app;
  const { room, state } = app.client;
  if (!room || !table) return nothing;
  // An idle button sends no move for the lesson to refuse. This looks before the button acts,
  // since acting can leave it idle.
  const onClick = {
    capture: true,
    handleEvent(/** @type {any} */ { target }) {
      if (!target.closest("[aria-disabled='true']")) return;
      lesson.nudge();
      app.redraw();
    },
  };
  return html`<div class="room playing guided" data-version=${state?.version}>
      <header class="bar">
        <div><h1>${gettext("Your first hand")}</h1>${progress(lesson)}</div>
        <span class="bar-end">
          ${soundSwitch(app)}
          <a class="button quiet" href=${page.home}>${pgettext("leave the guide", "Skip")}</a>
        </span>
      </header>
      <main @click=${onClick}>
        ${coach.render()} ${board.render(table)}
        ${app.celebrating ? confetti() : nothing}
      </main>
    </div>
    ${dialog(app, room)}`;
}
