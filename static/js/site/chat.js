/** The room's chat: its lines with their times, the field to write in, and reporting a line. */

import { html, noChange, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { avatar, hueOf } from "site/avatar.js";
import { cssVars } from "site/css.js";
import { formatTime, gettext } from "site/i18n.js";
import { icon } from "site/icons.js";

/** @import { RoomApp } from "site/app.js" */
/** @import { ChatLine, Notice } from "site/types.js" */

const LONGEST_LINE = 300;

/** While it is on, the others' lines each have a Report button. */
let isReporting = false;
/** @type {number[]} */
let reported = [];

/** @type {(app: RoomApp, line: ChatLine | Notice) => boolean} */
const isOthers = (app, line) => line.type === "chat" && line.player !== app.client.room?.you.id;

/** @type {(app: RoomApp, on: boolean) => void} */
function setReporting(app, on) {
  isReporting = on;
  app.redraw();
}

/** @type {(app: RoomApp, said: ChatLine) => unknown} */
function reportButton(app, said) {
  const { line } = said;
  if (reported.includes(line)) return html`<small>${gettext("Reported")}</small>`;
  const report = async () => {
    if (await app.ask("report", { line })) return;
    reported = [...reported, line];
    document.getElementById("report")?.focus();
    setReporting(app, false);
  };
  return isReporting && isOthers(app, said)
    ? html`<button class="button" aria-describedby="said-${line}" @click=${report}>${gettext("Report")}</button>`
    : nothing;
}

/** @type {(app: RoomApp, line: ChatLine | Notice) => unknown} */
function chatLine(app, line) {
  if (line.type === "notice") return html`<li class="chat-notice">${line.text}</li>`;
  const { name, text, at } = line;
  return html`<li>
    ${avatar(line)}
    <div class="chat-said" .style=${cssVars({ hue: hueOf(name) })}>
      <bdi class="chat-name">${name}</bdi>
      <time datetime=${at}>${formatTime(at)}</time>
      <p dir="auto" id="said-${line.line}">${text}</p>
      ${reportButton(app, line)}
    </div>
  </li>`;
}

/** @param {RoomApp} app */
async function send(app) {
  const text = app.draft.take();
  app.redraw();
  // Not `app.ask`, which would take the same line said twice for a double tap.
  const refusal = text && (await app.client.ask("chat", { text }));
  if (!refusal) return;
  app.draft.giveBack(text);
  app.refuse(refusal.message);
}

/** @param {RoomApp} app */
function messageForm(app) {
  if (app.client.room?.you.muted) {
    return html`<p class="chat-muted">
      ${icon("muted")}${gettext("The host has muted you. You can still read the chat.")}
    </p>`;
  }
  const { draft } = app;
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    send(app);
  };
  const onInput = (/** @type {Event} */ event) => {
    draft.text = /** @type {HTMLInputElement} */ (event.target).value;
  };
  const onComposing = () => {
    draft.composing = true;
  };
  const onComposed = (/** @type {Event} */ event) => {
    if (draft.composing) onInput(event);
    draft.endComposition();
    app.redraw();
  };
  // The focus stays in the field, and with it a phone's keyboard.
  const keepFocus = (/** @type {Event} */ event) => event.preventDefault();
  return html`<form @submit=${onSubmit}>
    <input type="text" name="text" autocomplete="off" enterkeyhint="send"
      maxlength=${LONGEST_LINE} aria-label=${gettext("Message")} placeholder=${gettext("Message")}
      .value=${draft.composing ? noChange : live(draft.text)} @input=${onInput}
      @compositionstart=${onComposing} @compositionend=${onComposed} @blur=${onComposed} />
    <button class="icon-button" aria-label=${gettext("Send")} @mousedown=${keepFocus}>
      ${icon("send")}
    </button>
  </form>`;
}

/** @param {RoomApp} app */
export function chat(app) {
  const { chat: lines, room } = app.client;
  const invites = lines.length === 0 && !room?.you.muted;
  const list = () =>
    repeat(
      lines,
      (line) => line.line,
      (line) => chatLine(app, line),
    );
  const flag = html`<button class="icon-button" id="report" aria-pressed=${isReporting}
    aria-label=${gettext("Report a message")} title=${gettext("Report a message")}
    @click=${() => setReporting(app, !isReporting)}>${icon("flag")}</button>`;
  return html`<div class="chat">
    <div class="chat-lines" role="log" aria-live="off" tabindex="0"
      aria-label=${gettext("Chat messages")}>
      <ol>${guard([lines, isReporting, reported], list)}</ol>
      ${invites ? html`<p class="nothing-yet">${gettext("Say hello to the table.")}</p>` : nothing}
    </div>
    <div class="chat-foot">
      ${lines.some((line) => isOthers(app, line)) ? flag : nothing}${messageForm(app)}
    </div>
  </div>`;
}
