/** The single keys that work in every game, and how a key press is matched to one. */

import { gettext } from "site/i18n.js";
import { timeLeftText } from "site/match-clock.js";
import { say } from "site/voice.js";

/** @import { Shortcut } from "site/access-types.js" */
/** @import { App } from "site/app.js" */

/**
 * The character on the key, in upper case. An input method or a layout without Latin letters
 * hides it, and then the key's position decides.
 * @param {KeyboardEvent} event
 */
export function keyCap({ key, code, shiftKey }) {
  if (/^[a-z\d?]$/i.test(key)) return key.toUpperCase();
  if (code.startsWith("Digit") && !shiftKey) return code.slice(-1);
  if (/^[ -~]$/.test(key)) return null;
  if (code === "Slash" && shiftKey) return "?";
  return code.startsWith("Key") ? code.slice(-1) : null;
}

/** @param {App} app */
function readTable({ table, board, client }) {
  if (!table) return gettext("The match hasn't started.");
  return `${board.access.readTable(table)} ${timeLeftText(client.state)}`.trim();
}

/**
 * Clockwise from you.
 * @param {App} app
 */
function readOpponents({ client, table, board }) {
  const { seats = [], seat: yours = null } = client.room ?? {};
  const others = seats
    .map((_, step) => ((yours ?? 0) + step) % seats.length)
    .filter((seat) => seat !== yours);
  const sentences = others.flatMap((seat) => {
    const { name, bot, connected } = seats[seat];
    return [
      table ? board.access.readSeat(table, seat) : gettext("%(name)s has a seat.", { name }),
      bot || connected ? [] : gettext("%(name)s is away.", { name }),
    ].flat();
  });
  return sentences.join(" ") || gettext("Nobody else has a seat.");
}

/**
 * A wide screen has the log and the chat beside the table, and a narrow one in dialogs.
 * @param {App} app
 * @param {"log" | "chat"} panel
 */
function goTo(app, panel) {
  const focusIn = (/** @type {string} */ container) => {
    const within = (/** @type {string} */ selector) =>
      /** @type {HTMLElement | null} */ (document.querySelector(`${container} ${selector}`));
    const target = within("input") ?? within("[tabindex='0']");
    target?.focus();
    return target !== null;
  };
  if (focusIn(`.side-${panel}`)) return;
  app.open(panel);
  queueMicrotask(() => focusIn("dialog"));
}

/**
 * @param {App} app
 * @returns {Shortcut[]}
 */
export function roomShortcuts(app) {
  const chat = { keys: "T", label: gettext("Write in the chat"), run: () => goTo(app, "chat") };
  return [
    { keys: "I", label: gettext("Read out the table"), run: () => say(readTable(app)) },
    { keys: "O", label: gettext("Read out the opponents"), run: () => say(readOpponents(app)) },
    { keys: "L", label: gettext("Show the moves so far"), run: () => goTo(app, "log") },
    // The guided hand has no room behind it, and people at one device just talk.
    ...(app.page.socket && !app.page.hotSeat ? [chat] : []),
    { keys: "?", label: gettext("Show these keys"), run: () => app.open("keys") },
  ];
}
