/** The room's chat: its lines with their times, and the field to write in. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { hueOf } from "site/avatar.js";
import { cssVars } from "site/css.js";
import { formatTime, gettext } from "site/i18n.js";
import { icon } from "site/icons.js";

/** @import { App } from "site/app.js" */
/** @import { ChatLine, Notice } from "site/types.js" */

const LONGEST_LINE = 300;

/** @param {ChatLine | Notice} line */
function chatLine(line) {
  if (line.type === "notice") return html`<li class="chat-notice">${line.text}</li>`;
  const { name, text, at } = line;
  return html`<li .style=${cssVars({ hue: hueOf(name) })}>
    <bdi class="chat-name">${name}</bdi>
    <time datetime=${at}>${formatTime(at)}</time>
    <p dir="auto">${text}</p>
  </li>`;
}

/** @param {App} app */
async function send(app) {
  const text = app.draft.trim();
  if (!text) return;
  app.draft = "";
  app.redraw();
  if (await app.ask("chat", { text })) {
    // A refused line goes back in the field, ahead of anything typed since.
    app.draft = `${text} ${app.draft}`.trim();
    app.redraw();
  }
}

/** @param {App} app */
function messageForm(app) {
  if (app.client.room?.you.muted) {
    return html`<p class="chat-muted">
      ${icon("muted")}${gettext("The host has muted you. You can still read the chat.")}
    </p>`;
  }
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    send(app);
  };
  const onInput = (/** @type {Event} */ event) => {
    app.draft = /** @type {HTMLInputElement} */ (event.target).value;
  };
  return html`<form @submit=${onSubmit}>
    <input type="text" name="text" autocomplete="off" enterkeyhint="send"
      maxlength=${LONGEST_LINE} aria-label=${gettext("Message")}
      placeholder=${gettext("Message")} .value=${live(app.draft)} @input=${onInput} />
    <button class="icon-button" aria-label=${gettext("Send")}>${icon("send")}</button>
  </form>`;
}

/** @param {App} app */
export function chat(app) {
  const { chat: lines, room } = app.client;
  const invites = lines.length === 0 && !room?.you.muted;
  return html`<div class="chat">
    <div class="chat-lines" role="log" tabindex="0" aria-label=${gettext("Chat messages")}>
      <ol>${repeat(lines, (line) => line.line, chatLine)}</ol>
      ${invites ? html`<p class="nothing-yet">${gettext("Say hello to the table.")}</p>` : nothing}
    </div>
    ${messageForm(app)}
  </div>`;
}
