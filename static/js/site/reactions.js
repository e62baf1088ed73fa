/** Quick reactions: the tray in the bar, and the bubbles that they show as. */

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { avatar, nameTag } from "site/avatar.js";
import { gettext } from "site/i18n.js";
import { icon } from "site/icons.js";

/** @import { RoomApp } from "site/app.js" */
/** @import { Flash, Reaction, Room } from "site/types.js" */

/** Stands for a seat in the flashes of those who have none. */
const GALLERY = -1;

/** @returns {Record<Reaction["reaction"], string>} */
export function reactionNames() {
  return {
    thumbs: gettext("Thumbs up"),
    laugh: gettext("Laughing"),
    wow: gettext("Amazed"),
    cry: gettext("Crying"),
    angry: gettext("Angry"),
    clap: gettext("Applause"),
  };
}

/** @param {string} reaction */
function picture(reaction) {
  return html`<span class="reaction" data-reaction=${reaction}></span>`;
}

/**
 * @param {Room} room
 * @param {Reaction} sent
 * @returns {Flash}
 */
export function reactionBubble({ watchers }, { reaction, name, seat }) {
  if (seat !== null) return { seat, kind: "bubble", content: picture(reaction) };
  const watcher = watchers.find((one) => one.name === name);
  const content = html`${watcher ? avatar(watcher) : nothing}${nameTag(name)}${picture(reaction)}`;
  return { seat: GALLERY, kind: "bubble", content };
}

/**
 * The latest reaction of a watcher, who has no seat to show it at.
 * @param {RoomApp} app
 */
export function galleryBubble({ moments }) {
  return repeat(
    moments.flashesAt(GALLERY),
    (flash) => flash,
    ({ content }) => html`<span class="gallery-bubble" aria-hidden="true">${content}</span>`,
  );
}

/**
 * A listener for the whole page: a press anywhere else folds the tray.
 * @param {RoomApp} app
 */
export function trayFolder(app) {
  return (/** @type {any} */ { target }) =>
    app.reacting && !target.closest(".reactions") && app.showReactions(false);
}

/**
 * The tray unfolds along the bar, so it covers nothing of the game.
 * @param {RoomApp} app
 * @param {Room} room
 */
export function reactionTray(app, room) {
  if (room.you.muted) return nothing;
  const { reacting } = app;
  const fold = () => {
    document.getElementById("react")?.focus();
    app.showReactions(false);
  };
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (!reacting || event.key !== "Escape") return;
    event.preventDefault();
    fold();
  };
  /** @type {(entry: [string, string]) => unknown} */
  const choice = ([reaction, label]) => {
    const send = () => {
      fold();
      app.ask("react", { reaction });
    };
    return html`<button type="button" class="icon-button" aria-label=${label} title=${label}
      @click=${send}>${picture(reaction)}</button>`;
  };
  const label = gettext("Reactions");
  return html`<div class="reactions" @keydown=${onKey}>
    <button type="button" id="react" class="icon-button" aria-label=${label} title=${label}
      aria-expanded=${reacting} @click=${() => app.showReactions(!reacting)}>
      ${icon(reacting ? "close" : "smile")}
    </button>
    ${
      reacting
        ? html`<div class="reaction-tray" data-zone="reactions">${Object.entries(reactionNames()).map(choice)}</div>`
        : nothing
    }
  </div>`;
}
