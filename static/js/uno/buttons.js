/** The buttons under the hand. They never move; an idle one dims. */

import { html, nothing } from "lit-html";
import { gettext, pgettext } from "site/i18n.js";
import {
  drawKind,
  drawKnocksOut,
  givesHints,
  offersDrawOrPass,
  showsAnyPlay,
  whyNoDraw,
} from "uno/offers.js";

/** @import { Controls } from "uno/controls.js" */
/** @import { Table } from "uno/types.js" */

/**
 * @typedef {object} Action
 * @property {string} name
 * @property {string} label
 * @property {boolean} offered
 * @property {() => void} run
 * @property {() => void} [runIdle] For a button that can say why it is dimmed.
 * @property {string} [note] Small print under the label.
 * @property {boolean} [risky]
 * @property {boolean} [guarded] Lit, but not yet taking taps.
 * @property {boolean} [urgent]
 * @property {boolean} [pressed]
 * @property {boolean} [sending]
 */

/** @param {Action} action */
function actionButton(action) {
  const { name, label, offered, run, runIdle, note, risky, guarded, urgent, pressed, sending } =
    action;
  const lit = risky ? "risky" : urgent ? "urgent" : "";
  const look = offered ? lit : "idle";
  // aria-disabled, unlike disabled, lets the button keep the focus between turns.
  return html`<button type="button" class="action ${look} ${sending ? "sending" : ""}" data-action=${name}
    aria-disabled=${!offered || Boolean(guarded)} aria-pressed=${pressed ?? nothing}
    @click=${() => (offered ? run() : runIdle?.())}>
    ${label} ${note ? html`<small>${note}</small>` : nothing}
    ${sending ? html`<span class="spinner unanswered"></span>` : nothing}
  </button>`;
}

/** @param {Table} table */
function drawNote(table) {
  const { view, rules } = table;
  if (whyNoDraw(table)) return gettext("Must play");
  if (drawKnocksOut(table)) return gettext("You'd be out");
  const limit = Number(rules.hand_limit);
  const count = view.hand.length;
  return limit && count ? gettext("Hand %(count)s/%(limit)s", { count, limit }) : "";
}

/**
 * @param {Controls} controls
 * @returns {Action[]}
 */
export function actions(controls) {
  const { table } = controls;
  const { legal, view } = table;
  const catchMove = legal.find((move) => move.startsWith("catch "));
  const sent = controls.sending?.move;
  const drawLabels = {
    draw: pgettext("move", "Draw"),
    take: gettext("Take %(count)s", { count: view.pending }),
    pass: pgettext("move", "Pass"),
  };
  return [
    {
      name: "draw",
      label: drawLabels[drawKind(table)],
      note: drawNote(table),
      risky: drawKnocksOut(table),
      offered: offersDrawOrPass(table),
      sending: sent === "draw" || sent === "pass",
      guarded: controls.guarded.has("draw"),
      urgent: givesHints(table) && !showsAnyPlay(table),
      runIdle: () => controls.drawOrPass(),
      run: () => controls.drawOrPass(),
    },
    {
      name: "challenge",
      label: pgettext("move", "Challenge"),
      offered: legal.includes("challenge"),
      sending: sent === "challenge",
      run: () => controls.challenge(),
    },
    {
      name: "catch",
      label: pgettext("move", "Catch"),
      offered: catchMove !== undefined && !controls.guarded.has("catch"),
      urgent: true,
      run: () => catchMove && controls.catch(catchMove),
    },
    {
      name: "uno",
      label: gettext("UNO"),
      offered: legal.includes("uno") || controls.canArm,
      urgent: legal.includes("uno"),
      pressed: controls.armed,
      run: () => controls.call(),
    },
  ];
}

/** @param {Controls} controls */
export function buttons(controls) {
  const { uno_call, wild4 } = controls.table.rules;
  // Under the Gentle rules the others could never light up, and a child has one button to learn.
  const onlyDraw = uno_call === "off" && wild4 !== "challenge";
  const shown = actions(controls).filter(({ name }) => name === "draw" || !onlyDraw);
  return html`<div class="actions" data-zone="actions" role="toolbar"
    aria-label=${gettext("Actions")}>${shown.map(actionButton)}</div>`;
}
