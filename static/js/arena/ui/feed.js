/** The latest lines of chat, reactions and defeats, which show over the arena for a while. */

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { hueOf } from "site/avatar.js";
import { cssVars } from "site/css.js";
import { reactionNames } from "site/reactions.js";
import { say } from "site/voice.js";

/** @typedef {{name?: string, text?: string, reaction?: import("site/types.js").Reaction["reaction"]}} Line */

const SHOWN_MS = 7000;
const SHOWN_LINES = 4;

export class Feed {
  /** @type {Line[]} */
  lines = [];
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** @param {Line} line */
  add(line) {
    const { name, text, reaction } = line;
    say([name, reaction ? reactionNames()[reaction] : text].filter(Boolean).join(": "));
    this.#show([...this.lines, line].slice(-SHOWN_LINES));
    setTimeout(() => this.#show(this.lines.filter((shown) => shown !== line)), SHOWN_MS);
  }

  /** @param {Line[]} lines */
  #show(lines) {
    this.lines = lines;
    this.#redraw();
  }
}

/** @param {Line} line */
function feedLine({ name, text, reaction }) {
  if (!name) return html`<li class="feed-news">${text}</li>`;
  return html`<li .style=${cssVars({ hue: hueOf(name) })}>
    <bdi class="chat-name">${name}</bdi> <bdi>${text}</bdi>
    ${reaction ? html`<span class="reaction" data-reaction=${reaction}></span>` : nothing}
  </li>`;
}

/** @param {Feed} feed Its lines are spoken as they come, and the chat keeps them. */
export function feedLines({ lines }) {
  return html`<ol class="feed" aria-hidden="true">${repeat(lines, (line) => line, feedLine)}</ol>`;
}
