/** The four buttons under the hand. They never move; an idle one dims. */

import { html, nothing } from "lit-html";
import { gettext, pgettext } from "site/i18n.js";
import { drawKind } from "uno/controls.js";

/** @import { Controls } from "uno/controls.js" */

/**
 * @typedef {object} Action
 * @property {string} name
 * @property {string} label
 * @property {boolean} offered
 * @property {() => void} run
 * @property {boolean} [guarded] Lit, but not yet taking taps.
 * @property {boolean} [urgent]
 * @property {boolean} [pressed]
 * @property {boolean} [sending]
 */

/** @param {Action} action */
function actionButton({ name, label, offered, run, guarded, urgent, pressed, sending }) {
  const look = offered ? (urgent ? "urgent" : "") : "idle";
  // aria-disabled, unlike disabled, lets the button keep the focus between turns.
  return html`<button type="button" class="action ${look} ${sending ? "sending" : ""}" data-action=${name}
    aria-disabled=${!offered || Boolean(guarded)} aria-pressed=${pressed ?? nothing}
    @click=${() => offered && run()}>
    ${label}${sending ? html`<span class="spinner unanswered"></span>` : nothing}
  </button>`;
}

/**
 * @param {Controls} controls
 * @returns {Action[]}
 */
export function actions(controls) {
  const { legal, view } = controls.table;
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
      label: drawLabels[drawKind(controls.table)],
      offered: legal.includes("draw") || legal.includes("pass"),
      sending: sent === "draw" || sent === "pass",
      guarded: controls.isOn("draw"),
      urgent: !legal.some((move) => move.startsWith("play ")),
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
      offered: catchMove !== undefined && !controls.isOn("catch"),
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
  return html`<div class="actions" data-zone="actions" role="toolbar"
    aria-label=${gettext("Actions")}>${actions(controls).map(actionButton)}</div>`;
}
