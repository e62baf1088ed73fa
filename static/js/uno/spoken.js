/** The table in words, for a player who can't see it. */

import { formatList, gettext, ngettext } from "site/i18n.js";
import { catchPrompt, describe, nameOf, prompt } from "uno/narration.js";
import {
  cardName,
  colorOf,
  colorWord,
  faceName,
  playsOf,
  replacesHand,
  sortHand,
} from "uno/notation.js";

/** @import { GameEvent } from "site/types.js" */
/** @import { Controls } from "uno/controls.js" */
/** @import { Table, View } from "uno/types.js" */

/** @param {string} code */
function cardWords(code) {
  const color = colorOf(code);
  const face = faceName(code);
  return color ? gettext("%(color)s %(face)s", { color: colorWord(color), face }) : face;
}

/** @param {string[]} codes */
function cardList(codes) {
  return formatList(sortHand(codes).map(({ code }) => cardWords(code)));
}

/** @param {View} view */
function youHold({ hand }) {
  return hand.length > 0 ? gettext("You hold %(cards)s.", { cards: cardList(hand) }) : "";
}

/** @type {(table: Table, event: GameEvent) => string} */
function played(table, { seat, card, color, jumped, left }) {
  const values = { name: nameOf(table, seat), card: cardWords(card) };
  if (jumped) {
    return ngettext(
      "%(name)s jumped in with %(card)s, %(count)s card left.",
      "%(name)s jumped in with %(card)s, %(count)s cards left.",
      left,
      values,
    );
  }
  if (color) {
    return ngettext(
      "%(name)s played %(card)s, chose %(color)s, %(count)s card left.",
      "%(name)s played %(card)s, chose %(color)s, %(count)s cards left.",
      left,
      { ...values, color: colorWord(color) },
    );
  }
  return ngettext(
    "%(name)s played %(card)s, %(count)s card left.",
    "%(name)s played %(card)s, %(count)s cards left.",
    left,
    values,
  );
}

/** @type {(event: GameEvent) => string} */
function youDrew({ cards: codes, count, reason }) {
  const cards = cardList(codes);
  if (reason === "turn") return gettext("You drew %(card)s.", { card: cards });
  if (reason === "forgot") return gettext("You forgot to call UNO and took %(cards)s.", { cards });
  return ngettext(
    "You took %(count)s card: %(cards)s.",
    "You took %(count)s cards: %(cards)s.",
    count,
    { cards },
  );
}

/**
 * The log leaves out what the picture shows: how many cards are left, and which ones you got.
 * @param {Table} table
 * @param {GameEvent} event
 */
export function describeAloud(table, event) {
  const { type, seat, cards, count } = event;
  if (type === "played") return played(table, event);
  if (type === "drew" && seat === table.seat && cards?.length) return youDrew(event);
  if (replacesHand(event, table.seat))
    return paragraph([describe(table, event) ?? "", youHold(table.view)]);
  if (type !== "pending" || seat === table.seat) return null;
  return gettext("%(name)s faces +%(count)s.", { name: nameOf(table, seat), count });
}

/** @param {View} view */
function pile({ top, color, pending }) {
  const card = cardWords(top);
  return [
    color && !colorOf(top)
      ? gettext("Top card %(card)s, color %(color)s.", { card, color: colorWord(color) })
      : gettext("Top card %(card)s.", { card }),
    pending ? gettext("+%(count)s pending.", { count: pending }) : "",
  ];
}

/** @param {Table} table */
function options({ view, legal }) {
  if (view.color === null) return [gettext("Choose the first color.")];
  const count = view.hand.filter((code) => playsOf(legal, code).length > 0).length;
  return [
    count
      ? ngettext("%(count)s playable card.", "%(count)s playable cards.", count)
      : gettext("No playable cards."),
    legal.includes("challenge") ? gettext("You can challenge.") : "",
  ];
}

/** @param {string[]} sentences */
function paragraph(sentences) {
  return sentences.filter(Boolean).join(" ");
}

/** @param {Table} table */
export function alerts(table) {
  const { view, legal, seat } = table;
  const turnBegins = view.turn === seat && legal.length > 0 && !view.drawn;
  return [
    catchPrompt(table),
    turnBegins ? paragraph([gettext("Your turn."), ...pile(view), ...options(table)]) : "",
  ];
}

/** @param {Controls} controls */
export function hints({ table, selected, choices, armed, shownHand }) {
  const { view, legal, seat } = table;
  const canPlay = legal.some((move) => move.startsWith("play "));
  const prompted = legal.includes("uno") || (canPlay && (view.turn !== seat || view.drawn));
  return [
    shownHand
      ? gettext("%(name)s was holding %(cards)s.", {
          name: nameOf(table, shownHand.seat),
          cards: cardList(shownHand.hand),
        })
      : "",
    prompted ? prompt(table) : "",
    armed ? gettext("You will call UNO with your next play.") : "",
    selected && choices.length === 0
      ? gettext("%(card)s selected. Press again to play it.", { card: cardName(selected.code) })
      : "",
  ];
}

/** @param {Table} table */
function whoseTurn(table) {
  const { turn } = table.view;
  if (turn === null) return [gettext("The round is over.")];
  if (turn === table.seat) return [gettext("Your turn."), ...options(table)];
  return [gettext("It is %(name)s's turn.", { name: nameOf(table, turn) })];
}

/** @param {Table} table */
export function readTable(table) {
  const { direction, draw_count: stock } = table.view;
  return paragraph([
    ...pile(table.view),
    ...whoseTurn(table),
    youHold(table.view),
    direction === 1 ? gettext("Play goes clockwise.") : gettext("Play goes counterclockwise."),
    ngettext("%(count)s card in the draw pile.", "%(count)s cards in the draw pile.", stock),
  ]);
}

/**
 * @param {Table} table
 * @param {number} seat
 */
export function readSeat(table, seat) {
  const { hand_sizes: sizes, called, teams } = table.view;
  if (seat >= sizes.length) return "";
  const who = { name: nameOf(table, seat) };
  const together = teams.some((team) => team.includes(seat) && team.includes(table.seat ?? -1));
  return paragraph([
    ngettext("%(name)s has %(count)s card.", "%(name)s has %(count)s cards.", sizes[seat], who),
    called.includes(seat) ? gettext("%(name)s called UNO!", who) : "",
    together ? gettext("%(name)s is your partner.", who) : "",
  ]);
}
