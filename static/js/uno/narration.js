/** What happened, as sentences for the log, and what happens next, for the status line. */

import { formatList, gettext, ngettext } from "site/i18n.js";
import { cardName, colorName, colorOf, colorWord, faceName } from "uno/notation.js";

/** @import { GameEvent } from "site/types.js" */
/** @import { Table } from "uno/types.js" */

/** @typedef {{name: string, target: string}} Who */

/** @type {(event: GameEvent, who: Who) => string} */
function played({ card: code, color, jumped }, { name }) {
  const card = cardName(code);
  if (jumped) return gettext("%(name)s jumped in with %(card)s.", { name, card });
  if (!color) return gettext("%(name)s played %(card)s.", { name, card });
  const values = { name, card, color: colorName(color) };
  return gettext("%(name)s played %(card)s and chose %(color)s.", values);
}

/** @type {(event: GameEvent, who: Who) => string} */
function drew({ count, reason, cards }, { name }) {
  if (reason === "forgot") {
    return gettext("%(name)s forgot to call UNO and took %(count)s.", { name, count });
  }
  if (reason !== "turn") {
    return ngettext("%(name)s took %(count)s card.", "%(name)s took %(count)s cards.", count, {
      name,
    });
  }
  if (cards?.length === 1) return gettext("You drew %(card)s.", { card: cardName(cards[0]) });
  return ngettext("%(name)s drew %(count)s card.", "%(name)s drew %(count)s cards.", count, {
    name,
  });
}

/** @type {Record<string, (event: GameEvent, who: Who, table: Table) => string>} */
const SENTENCES = {
  played,
  drew,
  dealt: ({ round, top }) =>
    gettext("Round %(round)s opened with %(card)s.", { round, card: cardName(top) }),
  color: ({ color }, { name }) =>
    gettext("%(name)s chose %(color)s.", { name, color: colorName(color) }),
  passed: (_, who) => gettext("%(name)s passed.", who),
  skipped: (_, who) => gettext("%(name)s missed a turn.", who),
  reversed: () => gettext("Play changed direction."),
  swapped: (_, who) => gettext("%(name)s swapped hands with %(target)s.", who),
  rotated: () => gettext("Every hand moved on one seat."),
  called: (_, who) => gettext("%(name)s called UNO!", who),
  caught: (_, who) => gettext("%(name)s caught %(target)s!", who),
  challenged: ({ honest }, who) =>
    honest
      ? gettext("%(name)s challenged %(target)s, but the +4 was honest.", who)
      : gettext("%(name)s challenged %(target)s. It was a bluff!", who),
  reshuffled: () => gettext("The discards were shuffled into a new pile."),
  round_over: ({ winners }, _, table) =>
    gettext("%(names)s won the round.", { names: namesOf(table, winners) }),
  match_over: ({ winners }, _, table) =>
    gettext("%(names)s won the match.", { names: namesOf(table, winners) }),
};

/**
 * @param {Table} table
 * @param {number} seat
 */
export function nameOf(table, seat) {
  return seat === table.seat ? gettext("You") : (table.seats[seat]?.name ?? "");
}

/**
 * @param {Table} table
 * @param {number[]} seats
 */
function namesOf(table, seats) {
  return formatList(seats.map((seat) => nameOf(table, seat)));
}

/**
 * @param {Table} table
 * @param {GameEvent} event
 */
export function describe(table, event) {
  const target = event.target === table.seat ? gettext("you") : nameOf(table, event.target);
  return SENTENCES[event.type]?.(event, { name: nameOf(table, event.seat), target }, table) ?? null;
}

/**
 * @param {Table} table
 * @param {boolean} canPlay
 */
function penaltyPrompt({ view: { pending: count }, legal }, canPlay) {
  if (legal.includes("challenge")) {
    return canPlay
      ? gettext("Stack one, challenge or take %(count)s", { count })
      : gettext("Challenge or take %(count)s", { count });
  }
  return canPlay
    ? gettext("Stack one or take %(count)s", { count })
    : gettext("Your turn: take %(count)s", { count });
}

/**
 * @param {Table} table
 * @param {boolean} canPlay
 */
function yourPrompt(table, canPlay) {
  const { view, legal } = table;
  if (view.color === null) return gettext("Choose the first color");
  if (view.pending) return penaltyPrompt(table, canPlay);
  if (view.drawn) {
    const card = cardName(view.drawn);
    return legal.includes("pass")
      ? gettext("Play %(card)s or pass", { card })
      : gettext("You must play %(card)s", { card });
  }
  if (!canPlay) {
    return legal.includes("pass")
      ? gettext("Nothing to play or draw: pass")
      : gettext("Your turn: draw a card");
  }
  const [color, face] = [colorWord(view.color), faceName(view.top)];
  if (!colorOf(view.top)) return gettext("Your turn: play %(color)s", { color });
  if (face === "8") return gettext("Your turn: %(color)s or an 8", { color });
  return gettext("Your turn: %(color)s or a %(face)s", { color, face });
}

/**
 * Empty unless there is someone to catch.
 * @param {Table} table
 */
export function catchPrompt(table) {
  const { exposed } = table.view;
  if (exposed === null || !table.legal.includes(`catch ${exposed}`)) return "";
  return gettext("%(name)s hasn't called UNO. Catch them!", { name: nameOf(table, exposed) });
}

/**
 * Who acts, and what you can do.
 * @param {Table} table
 */
export function prompt(table) {
  const { view, legal, seat } = table;
  const canPlay = legal.some((move) => move.startsWith("play"));
  if (view.turn === null) return gettext("The round is over");
  if (legal.includes("uno")) return gettext("One card left: call UNO!");
  if (view.turn === seat) return legal.length ? yourPrompt(table, canPlay) : gettext("Your turn");
  const name = nameOf(table, view.turn);
  if (canPlay) return gettext("%(name)s's turn. You can jump in!", { name });
  if (view.color === null) return gettext("%(name)s is choosing a color", { name });
  if (view.pending) return gettext("%(name)s faces +%(count)s", { name, count: view.pending });
  return catchPrompt(table) || gettext("%(name)s's turn", { name });
}
