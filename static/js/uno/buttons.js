/** The four buttons under the hand. They never move; an idle one dims. */

import { html, nothing } from "lit-html";
import { gettext } from "site/i18n.js";
import { drawKind } from "uno/controls.js";

/**
 * @param {object} button
 * @param {string} button.name
 * @param {string} button.label
 * @param {boolean} button.offered
 * @param {() => void} button.run
 * @param {boolean} [button.guarded] Lit, but not yet taking taps.
 * @param {boolean} [button.urgent]
 * @param {boolean} [button.pressed]
 * @param {boolean} [button.sending]
 */
function actionButton({ name, label, offered, run, guarded, urgent, pressed, sending }) {
  const look = offered ? (urgent ? "urgent" : "") : "idle";
  // aria-disabled, unlike disabled, lets the button keep the focus between turns.
  return html`<button type="button" class="action ${look}" data-action=${name}
    aria-disabled=${!offered || Boolean(guarded)} aria-pressed=${pressed ?? nothing}
    @click=${() => offered && run()}>
    ${label}${sending ? html`<span class="spinner unanswered"></span>` : nothing}
  </button>`;
}

/** @param {import("uno/controls.js").Controls} controls */
export function buttons(controls) {
  const { legal, view } = controls.table;
  const catchMove = legal.find((move) => move.startsWith("catch "));
  const sent = controls.sending?.move;
  const drawLabels = {
    draw: gettext("Draw"),
    take: gettext("Take %(count)s", { count: view.pending }),
    pass: gettext("Pass"),
  };
  return html`<div class="actions" role="group" aria-label=${gettext("Actions")}>
    ${actionButton({
      name: "draw",
      label: drawLabels[drawKind(controls.table)],
      offered: legal.includes("draw") || legal.includes("pass"),
      sending: sent === "draw" || sent === "pass",
      guarded: controls.isOn("draw"),
      urgent: !legal.some((move) => move.startsWith("play ")),
      run: () => controls.drawOrPass(),
    })}
    ${actionButton({
      name: "challenge",
      label: gettext("Challenge"),
      offered: legal.includes("challenge"),
      sending: sent === "challenge",
      run: () => controls.challenge(),
    })}
    ${actionButton({
      name: "catch",
      label: gettext("Catch"),
      offered: catchMove !== undefined && !controls.isOn("catch"),
      urgent: true,
      run: () => catchMove && controls.catch(catchMove),
    })}
    ${actionButton({
      name: "uno",
      label: gettext("UNO"),
      offered: legal.includes("uno") || controls.canArm,
      urgent: legal.includes("uno"),
      pressed: controls.armed,
      run: () => controls.call(),
    })}
  </div>`;
}
